package dev.treesolve.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Plain;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Pins the leaves that {@code auto} reads on one thread, on a tree for each of its short cuts. A short cut that is lost changes
 * no value, but it does change a count.
 */
class TreeCountsTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hard:depth=20 | 335872 | 258048",
                "hard:branching=3,depth=12 | 150903 | 44955",
                "hard:branching=67,depth=3 | 9301 | 15801",
                "random:depth=18 | 43008 | 69632",
                "random:branching=3,depth=11 | 15309 | 15309",
                "random:branching=5,depth=8,leaves=wdl | 9400 | 9400",
                "random:branching=12,depth=5,leaves=score | 33444 | 33444",
                "random:branching=100,depth=3,leaves=score | 129068 | 129068",
                "random:branching=4,depth=11,leaves=score | 795284 | 795284",
                "incremental:depth=7 | 35403 | 81504",
                "ragged:depth=11 | 551 | 195",
                "ragged:branching=14,depth=7,stop=0,leaves=score | 50227 | 50227",
            })
    void autoReadsTheSameLeaves(String spec, long ofGenerated, long ofStored) {
        Tree tree = Trees.generate(spec);
        Options options = Options.DEFAULTS.withSeed(1);
        try (Solver solver = Solver.builder().threads(1).build()) {
            Tree stored = solver.storage(options).store(tree);

            List<Solution> solutions = List.of(solver.solve(tree, options), solver.solve(stored, options));

            assertThat(solutions)
                    .extracting(Solution::value)
                    .containsOnly(tree.scale().value(Plain.alphaBeta(tree)));
            assertThat(solutions)
                    .extracting(solution -> solution.effort().leavesRead())
                    .containsExactly(ofGenerated, ofStored);
        }
    }
}
