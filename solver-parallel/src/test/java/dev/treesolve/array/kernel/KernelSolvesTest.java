package dev.treesolve.array.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Plain;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole solves of trees that are tall enough for each kernel, with vectors and without, against plain search. */
class KernelSolvesTest {
    @BeforeAll
    static void loadVectors() {
        VectorLoader.load(ModuleLayer.boot().findModule("jdk.incubator.vector").orElseThrow());
    }

    @AfterEach
    void letTheRaceDecide() {
        KernelRace.vectorsAlwaysLead = false;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hard:depth=16",
                "hard:depth=15,winner=second",
                "hard:branching=3,depth=9",
                "hard:branching=4,depth=8",
                "hard:branching=7,depth=5",
                "hard:branching=40,depth=3",
                "random:depth=15",
                "random:depth=14,leaves=wdl",
                "random:branching=3,depth=9",
                "random:branching=5,depth=7",
                "random:branching=16,depth=4",
                "random:branching=50,depth=3"
            })
    void winsAndLosses(String spec) {
        for (int seed = 1; seed <= 3; seed++) {
            Tree tree = Trees.generate(spec + ",seed=" + seed);
            check(tree, Plain.minimax(tree, tree.root()), true);
            try (Solver solver = Solver.builder().threads(1).build()) {
                Solution coloured = solver.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE));
                assertThat(coloured.colours()).contains(Plain.colours(tree));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,depth=22", "3,depth=14", "4,depth=11", "5,depth=10", "8,depth=8", "7,depth=8"})
    void scores(String shape) {
        Tree tree = Trees.generate("random:leaves=score,branching=" + shape);
        check(tree, Plain.alphaBeta(tree), shape.startsWith("3"));
    }

    @Test
    void aUsersWords() {
        Tree tree = Trees.uniformOfWords(2, 14, 1, word -> SplitMix.draw(1, word) & SplitMix.draw(2, word));
        check(tree, Plain.minimax(tree, tree.root()), true);
    }

    /** Ends with vectors in the lead. */
    private static void check(Tree generated, long rank, boolean storedToo) {
        Options seeded = Options.DEFAULTS.withSeed(1);
        for (int threads : new int[] {1, 2, 8}) {
            try (Solver solver = Solver.builder().threads(threads).build()) {
                for (Tree tree :
                        storedToo ? List.of(generated, solver.storage(seeded).store(generated)) : List.of(generated)) {
                    KernelRace.vectorsAlwaysLead = false;
                    Solution byScalars = solver.solve(tree, seeded);
                    KernelRace.vectorsAlwaysLead = true;
                    Solution byVectors = solver.solve(tree, seeded);

                    assertThat(List.of(byScalars.value(), byVectors.value()))
                            .containsOnly(tree.scale().value(rank));
                    if (threads == 1) {
                        assertThat(byVectors.effort().leavesRead())
                                .isEqualTo(byScalars.effort().leavesRead());
                    }
                }
            }
        }
    }
}
