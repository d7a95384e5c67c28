package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.proof.Proofs;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is particular to trees that are made from a user's function. {@link AgreementTest} checks their values. */
class OwnGeneratorTest {
    private static final long KEY = SplitMix.draw(1, 0);
    private static final Tree BUILT_IN = Trees.generate("random:branching=5,depth=7,leaves=score");
    private static final Tree OF_WORDS =
            Trees.uniformOfWords(5, 7, 16, word -> SplitMix.draw(KEY, word) ^ 0x8000800080008000L);
    private static final Tree OF_LEAVES = Trees.uniform(
            5, 7, Scale.INTEGERS, leaf -> (SplitMix.draw(KEY, leaf / 4) >>> (leaf % 4 * 16) & 0xFFFF) - 32768);

    @TempDir
    private Path folder;

    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    @ParameterizedTest
    @EnumSource
    void wordsAreSearchedAsTheBuiltInTreeWithTheSameLeavesIs(Algorithm algorithm) {
        Options options = Options.DEFAULTS.withAlgorithm(algorithm).withSeed(1);
        Solution expected = solver.solve(BUILT_IN, options);
        Solution solution = solver.solve(OF_WORDS, options);

        assertThat(solution.value()).isEqualTo(expected.value());
        assertThat(solution.effort().leavesRead()).isEqualTo(expected.effort().leavesRead());
    }

    @Test
    void wordsAreWrittenAsTheBuiltInTreeIs() throws IOException {
        Trees.write(BUILT_IN, folder.resolve("built-in.gtree"));
        Trees.write(OF_WORDS, folder.resolve("own.gtree"));

        assertThat(folder.resolve("own.gtree")).hasSameBinaryContentAs(folder.resolve("built-in.gtree"));
    }

    @Test
    void proofsHoldForEveryTreeWithTheSameLeaves() throws Exception {
        Path proof = folder.resolve("proof");
        solver.prove(OF_LEAVES, proof, Options.DEFAULTS);

        assertThat(Proofs.verify(OF_WORDS, proof).value())
                .isEqualTo(solver.solve(BUILT_IN).value());
    }

    @Test
    void aCheckpointResumesOnlyForTheSameFunction() {
        Options options = Options.DEFAULTS.withCheckpoint(folder.resolve("solve"));
        Value value = solver.solve(OF_LEAVES, options).value();
        Solution again = solver.solve(OF_LEAVES, options);

        assertThat(again.value()).isEqualTo(value);
        assertThat(again.effort().leavesRead()).isZero();
        assertThatThrownBy(() -> solver.solve(Trees.uniform(5, 7, Scale.INTEGERS, leaf -> leaf), options))
                .hasMessageContaining("belongs to another tree");
    }

    /** Reading a whole finisher's or tile's worth of these leaves would take a minute or more. */
    @ParameterizedTest
    @EnumSource
    @Timeout(30)
    void aSlowFunctionStillTimesOut(Algorithm algorithm) {
        LongUnaryOperator slow = index -> {
            LockSupport.parkNanos(20_000_000);
            return SplitMix.draw(KEY, index);
        };
        Options options = Options.DEFAULTS.withAlgorithm(algorithm).withTimeout(Duration.ofMillis(100));
        for (Tree tree : List.of(Trees.uniform(4, 20, Scale.INTEGERS, slow), Trees.uniformOfWords(4, 20, 8, slow))) {
            assertThatThrownBy(() -> solver.solve(tree, options)).isInstanceOf(SolveTimeoutException.class);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRankOffTheScaleIsRefusedByItsLeaf(Algorithm algorithm) {
        Tree zeros = Trees.uniform(2, 20, Scale.WIN_LOSS, leaf -> 0);

        assertThatThrownBy(() -> solver.solve(zeros, Options.DEFAULTS.withAlgorithm(algorithm)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageMatching("leaf \\d+: .*rank 0.*-1 and 1");
    }

    @Test
    void aTimeoutDoesNotTakeTheHighestScoreForInfinity() {
        Tree highest = Trees.uniform(2, 30, Scale.INTEGERS, leaf -> Long.MAX_VALUE);
        Strategy hurried = solver.solve(highest).strategy(Options.DEFAULTS.withTimeout(Duration.ZERO));

        assertThatThrownBy(hurried::moves)
                .isInstanceOfSatisfying(
                        SolveTimeoutException.class,
                        timeout -> assertThat(timeout.lowerBound()).isEqualTo(Value.of(Long.MAX_VALUE)));
    }

    @Test
    void impossibleShapesAreRefused() {
        assertThatThrownBy(() -> Trees.uniformOfWords(1, 3, 1, word -> 0)).hasMessageContaining("at least 2, not 1");
        assertThatThrownBy(() -> Trees.uniformOfWords(8, 20, 1, word -> 0)).hasMessageContaining("0 to 19, not 20");
        assertThatThrownBy(() -> Trees.uniformOfWords(2, 3, 3, word -> 0)).hasMessageContaining("or 64, not 3");
        assertThatThrownBy(() -> Trees.uniformOfWords(2, 3, 128, word -> 0)).hasMessageContaining("or 64, not 128");
    }
}
