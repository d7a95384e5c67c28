package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Solves whose open nodes go far below the top of the tree. */
class DeepTreeTest {
    /** Recursion would overflow a thread's stack long before this. */
    private static final int VERY_DEEP = 30_000;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void everyAlgorithmAgreesWithMinimax(int threads) {
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 0; seed < 8; seed++) {
                DeepTree tree = new DeepTree(seed, 1200);
                Value value = tree.scale().value(Plain.minimax(tree, tree.root()));
                for (Algorithm algorithm : Algorithm.values()) {
                    Options options = Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed);
                    Solution solution = solver.solve(tree, options);

                    assertThat(solution.value()).as("seed %d", seed).isEqualTo(value);
                    assertThat(solution.bestMove().orElseThrow()).isIn(Plain.bestMoves(tree));
                    if (algorithm == Algorithm.RETROGRADE) {
                        assertThat(solution.colours()).contains(Plain.colours(tree));
                    }
                    if (seed % 2 == 0 && algorithm != Algorithm.NEGASCOUT && algorithm != Algorithm.MTDF) {
                        assertThat(solver.solve(tree.asGame(), options).value()).isEqualTo(value);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"RETROGRADE,false", "AUTO,false", "RETROGRADE,true", "ALPHA_BETA,true"})
    void aSolveThatIsStoppedFarDownResumesThere(Algorithm algorithm, boolean asGame) {
        DeepTree tree = new DeepTree(2, VERY_DEEP);
        BiFunction<Solver, Options, Result<?>> solve =
                (solver, options) -> asGame ? solver.solve(tree.asGame(), options) : solver.solve((Tree) tree, options);
        Options plain = Options.DEFAULTS.withAlgorithm(algorithm).withSeed(1);
        Options saved = plain.withCheckpoint(folder.resolve("solve"));

        // Time is the count of looks at the clock, so that the second solve stops half-way on any machine.
        AtomicLong ticks = new AtomicLong();
        try (Solver sequential = Solver.builder()
                        .threads(1)
                        .grainNanos(0)
                        .clock(ticks::incrementAndGet)
                        .build();
                Solver parallel = Solver.builder().threads(2).build()) {
            Result<?> whole = solve.apply(sequential, plain.withTimeout(Duration.ofDays(1)));
            Duration half = whole.effort().elapsed().dividedBy(2);
            assertThatThrownBy(() -> solve.apply(sequential, saved.withTimeout(half)))
                    .isInstanceOfSatisfying(
                            SolveTimeoutException.class,
                            timeout -> assertThat(whole.value()).isBetween(timeout.lowerBound(), timeout.upperBound()));

            Result<?> resumed = solve.apply(parallel, saved);

            assertThat(resumed.value()).isEqualTo(whole.value());
            assertThat(resumed.colours()).isEqualTo(whole.colours());
            assertThat(resumed.effort().leavesRead()).isLessThan(whole.effort().leavesRead() * 3 / 4);
        }
    }
}
