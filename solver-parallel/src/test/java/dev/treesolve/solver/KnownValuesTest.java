package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.treesolve.Trees;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Costs and counts from the literature. */
class KnownValuesTest {
    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    @ParameterizedTest
    @CsvSource({"2,14,first", "2,13,second", "3,8,first", "5,5,second", "70,2,first"})
    void leftToRightSearchReadsEveryLeafOfAnAdversary(int branching, int depth, String winner) {
        Tree tree = Trees.generate("adversary:branching=" + branching + ",depth=" + depth + ",winner=" + winner);
        assertThat(leaves(tree, Algorithm.ALPHA_BETA, 0)).isEqualTo((long) Math.pow(branching, depth));
    }

    @ParameterizedTest
    @CsvSource({"8,10", "8,7", "2,21", "3,1", "35,4"})
    void alphaBetaReadsTheMinimalTreeOfKnuthAndMoore(int branching, int depth) {
        Tree tree = Trees.generate("ordered:branching=" + branching + ",depth=" + depth);
        int half = depth / 2;
        assertThat(leaves(tree, Algorithm.ALPHA_BETA, 0))
                .isEqualTo((long) (Math.pow(branching, depth - half) + Math.pow(branching, half) - 1));
    }

    @ParameterizedTest
    @CsvSource({"hard:depth=10,174.07", "hard:depth=16,3993.1", "adversary:depth=16,3993.1", "hard:depth=20,32270"})
    void randomizedCostsWhatSaksAndWigdersonProved(String spec, double expected) {
        Tree tree = Trees.generate(spec);
        assertThat(meanLeaves(seed -> tree)).isCloseTo(expected, withinPercentage(4));
    }

    @Test
    void randomizedStaysWithinSnirsBound() {
        for (String spec : new String[] {"hard:depth=12,winner=second", "adversary:depth=12", "random:depth=12"}) {
            Tree tree = Trees.generate(spec);
            assertThat(meanLeaves(seed -> tree)).isLessThan(Math.pow(3, 6));
        }
    }

    /** Blocks of 512 leaves are read whole, so the bound is that of the ten levels above them. */
    @Test
    void autoKeepsTheRandomizedBoundOnAnAdversary() {
        Tree blocks = Trees.generate("adversary:depth=22");
        Tree anyShape = new WatchedTree(Trees.generate("adversary:depth=16"), leaf -> {});

        assertThat(meanLeaves(Algorithm.AUTO, seed -> blocks)).isCloseTo(174.07 * 4096, withinPercentage(4));
        assertThat(meanLeaves(Algorithm.AUTO, seed -> anyShape)).isCloseTo(3993.1, withinPercentage(4));
    }

    @ParameterizedTest
    @CsvSource({"8,12,0.7,-41,1", "2,36,0.7,7,2", "3,22,0.9,1000000000000000000,8", "40,7,0.5,0,2", "7,10,0,3,8"})
    void aPrefixTreeIsWorthItsValueAtAnySize(int branching, int depth, double first, long value, int threads) {
        Tree tree = Trees.generate(
                "prefix:branching=" + branching + ",depth=" + depth + ",first=" + first + ",value=" + value);
        try (Solver parallel = Solver.builder().threads(threads).build()) {
            assertThat(parallel.solve(tree).value()).isEqualTo(Value.of(value));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "incremental:depth=7",
        "'ragged:depth=18,leaves=score'",
        "ragged:depth=20",
        "'hard:depth=20'",
        "'random:branching=6,depth=8,leaves=score'",
        "'random:branching=3,depth=13'"
    })
    void autoRepeatsItsCountWhateverTheGrain(String spec) {
        Tree tree = Trees.generate(spec);
        try (Solver fine = Solver.builder().threads(1).grainNanos(0).build()) {
            assertThat(fine.solve(tree, Options.DEFAULTS.withSeed(7)).effort().leavesRead())
                    .isEqualTo(leaves(tree, Algorithm.AUTO, 7));
        }
    }

    @Test
    void scoutsSaveLeavesWhereSiblingsAreAlike() {
        Tree tree = Trees.generate("incremental:depth=9");

        assertThat(leaves(tree, Algorithm.AUTO, 0)).isLessThan(leaves(tree, Algorithm.ALPHA_BETA, 0));
    }

    @Test
    void criticalRandomTreesCostWhatPearlFound() {
        assertThat(meanLeaves(seed -> Trees.generate("random:depth=14,seed=" + seed)))
                .isCloseTo(Math.pow((1 + Math.sqrt(5)) / 2, 14), withinPercentage(5));
    }

    @Test
    void ticTacToeIsADrawWithKnownColours() {
        Tree tree = Trees.generate("tictactoe");
        Solution solution = solver.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE));
        ColourCounts expected = new ColourCounts(269_056, 148_708, 132_182);
        assertThat(solution.outcome()).isEqualTo(Outcome.DRAW);
        assertThat(solution.bestMoveLabel()).contains("a1");
        assertThat(solution.effort().leavesRead()).isEqualTo(255_168);
        assertThat(solution.colours()).contains(expected);
        assertThat(solver.colour(tree, Options.DEFAULTS).counts()).isEqualTo(expected);
        assertThat(solver.colour(tree, Options.DEFAULTS)
                        .root()
                        .child(4)
                        .child(1)
                        .label())
                .contains("b1");
        assertThat(solver.colour(tree, Options.DEFAULTS)
                        .root()
                        .child(4)
                        .child(1)
                        .value())
                .isEqualTo(Value.of(1));
    }

    @Test
    void aSeedRepeatsItsCountWhateverTheGrain() {
        Tree tree = Trees.generate("hard:branching=3,depth=10");
        try (Solver fine = Solver.builder().threads(1).grainNanos(0).build()) {
            Options options =
                    Options.DEFAULTS.withAlgorithm(Algorithm.RANDOMIZED).withSeed(7);
            assertThat(fine.solve(tree, options).effort().leavesRead())
                    .isEqualTo(leaves(tree, Algorithm.RANDOMIZED, 7))
                    .isNotEqualTo(leaves(tree, Algorithm.RANDOMIZED, 8));
        }
    }

    private double meanLeaves(IntFunction<Tree> trees) {
        return meanLeaves(Algorithm.RANDOMIZED, trees);
    }

    private double meanLeaves(Algorithm algorithm, IntFunction<Tree> trees) {
        return IntStream.range(0, 1000)
                .mapToLong(seed -> leaves(trees.apply(seed), algorithm, seed))
                .average()
                .orElseThrow();
    }

    private long leaves(Tree tree, Algorithm algorithm, long seed) {
        return solver.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed))
                .effort()
                .leavesRead();
    }
}
