package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where leaves are slow, {@code auto} remembers them. */
class SlowLeavesTest {
    private final Queue<Long> reads = new ConcurrentLinkedQueue<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void noLeafIsReadTwiceAndTheValueIsRight(int threads) {
        try (Solver solver = Solver.builder().threads(threads).build()) {
            for (int seed = 0; seed < 24; seed++) {
                String spec =
                        seed % 2 == 0 ? "ragged:depth=7,leaves=score" : "incremental:depth=3,branching=" + (seed + 1);
                Tree tree = Trees.generate(spec + ",seed=" + seed);
                reads.clear();
                Solution solution = solver.solve(new WatchedTree(tree, this::readSlowly));

                assertThat(solution.value())
                        .as("seed " + seed)
                        .isEqualTo(tree.scale().value(Plain.minimax(tree, tree.root())));
                solution.bestMove()
                        .ifPresent(move -> assertThat(Plain.bestMoves(tree)).contains(move));
                assertThat(reads).as("seed " + seed).hasSameSizeAs(Set.copyOf(reads));
            }
        }
    }

    @Test
    void farFewerLeavesAreReadThanByAlphaBeta() {
        Tree tree = Trees.generate("incremental:branching=8,depth=6");
        try (Solver solver = Solver.builder().threads(1).build()) {
            Solution solution = solver.solve(new WatchedTree(tree, this::readSlowly));

            assertThat(solution.effort().leavesRead())
                    .isEqualTo(reads.size())
                    .isLessThan(Plain.alphaBetaLeaves(tree) * 6 / 10);
        }
    }

    /** The shallow tree is read whole, so no leaf can be spared for timing. */
    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aUsersFunctionIsAskedOnceForEachLeaf(int depth) {
        Tree tree = Trees.uniform(8, depth, Scale.DOUBLES, leaf -> {
            readSlowly(leaf);
            return Scale.rankOf(StrictMath.sin((double) leaf));
        });
        Tree quick = Trees.uniform(8, depth, Scale.DOUBLES, leaf -> Scale.rankOf(StrictMath.sin((double) leaf)));
        try (Solver solver = Solver.builder().threads(1).build()) {
            assertThat(solver.solve(tree).value()).isEqualTo(Scale.DOUBLES.value(Plain.alphaBeta(quick)));
            assertThat(reads).hasSameSizeAs(Set.copyOf(reads));
        }
    }

    @Test
    void aFewQuickLeavesAtTheStartDoNotEndTheRemembering() {
        Tree tree = Trees.generate("incremental:branching=8,depth=5");
        AtomicInteger calls = new AtomicInteger();
        Tree beginsQuickly = new WatchedTree(tree, leaf -> {
            if (calls.incrementAndGet() > 6) {
                readSlowly(leaf);
            }
        });
        try (Solver solver = Solver.builder().threads(1).build()) {
            // The first solve warms the code up, so that the quick leaves of the second are really quick.
            for (int solve = 0; solve < 2; solve++) {
                calls.set(0);
                reads.clear();
                solver.solve(beginsQuickly);
                assertThat(reads).hasSameSizeAs(Set.copyOf(reads));
            }
        }
    }

    @Test
    void aSolveGoesOnWhenItsMemoryIsUsedUp() {
        Tree tree = Trees.generate("incremental:branching=8,depth=5");
        try (Solver solver = Solver.builder().threads(2).tableBytes(1 << 15).build()) {
            assertThat(solver.solve(new WatchedTree(tree, this::readSlowly)).value())
                    .isEqualTo(tree.scale().value(Plain.alphaBeta(tree)));
            assertThat(reads).hasSizeGreaterThan(Set.copyOf(reads).size());
        }
    }

    private void readSlowly(long leaf) {
        reads.add(leaf);
        long start = System.nanoTime();
        while (System.nanoTime() - start < 60_000) {
            Thread.onSpinWait();
        }
    }
}
