package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.array.ForwardingTree;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvingTest {
    private static final long IMPOSSIBLE = Integer.MAX_VALUE;

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void proofsVerifyAndTheSmallestAreSmallest(int threads) throws Exception {
        Path file = folder.resolve("proof");
        try (Solver fine = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 100 * threads; seed < 100 * threads + 100; seed++) {
                ObjectTree objects = new ObjectTree(seed);
                Tree tree = seed % 2 == 0 ? objects : objects.packed();
                long rank = Plain.minimax(tree, tree.root());
                Options options = Options.DEFAULTS.withSeed(seed);
                Proof any = fine.prove(tree, file, options);
                assertThat(any.value()).isEqualTo(tree.scale().value(rank));
                assertThat(Proofs.verify(objects, file)).as("seed %d", seed).isEqualTo(any);
                Proof smallest = fine.prove(tree, file, options.withSmallestProof(true));
                assertThat(Proofs.verify(objects, file))
                        .as("seed %d", seed)
                        .isEqualTo(smallest)
                        .isEqualTo(new Proof(
                                Scale.INTEGERS,
                                any.value(),
                                fewest(tree, Player.FIRST, rank),
                                fewest(tree, Player.SECOND, rank)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void thresholdsOnBesideAndBeyondTheValueAreProvedByOneStrategy(int threads) throws Exception {
        Path file = folder.resolve("proof");
        try (Solver fine = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 30 * threads; seed < 30 * threads + 30; seed++) {
                ObjectTree objects = new ObjectTree(seed);
                Tree tree = seed % 2 == 0 ? objects : objects.packed();
                Value value = tree.scale().value(Plain.minimax(tree, tree.root()));
                Options options = Options.DEFAULTS.withSeed(seed);
                for (Value threshold : thresholdsAround(value)) {
                    boolean holds = value.compareTo(threshold) >= 0;
                    ThresholdProof any = fine.proveAtLeast(tree, threshold, file, options);
                    assertThat(Proofs.verifyAny(objects, file))
                            .as("seed %d", seed)
                            .isEqualTo(any)
                            .isEqualTo(new ThresholdProof(
                                    Scale.INTEGERS, threshold, holds, new Certificate.Size(any.leaves())));
                    long fewest = fewest(
                            tree,
                            tree.root(),
                            holds ? Player.FIRST : Player.SECOND,
                            rank -> (tree.scale().value(rank).compareTo(threshold) >= 0) == holds);
                    assertThat(fine.proveAtLeast(tree, threshold, file, options.withSmallestProof(true)))
                            .as("seed %d", seed)
                            .isEqualTo(Proofs.verifyAny(objects, file))
                            .isEqualTo(
                                    new ThresholdProof(Scale.INTEGERS, threshold, holds, new Certificate.Size(fewest)));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"-40000,true", "-30000,true", "30000,false", "40000,false"})
    void aThresholdOfALargeTreeHasOneStrategy(long threshold, boolean holds) throws Exception {
        Tree tree = Trees.generate("random:branching=6,depth=8,leaves=score");
        Path file = folder.resolve("proof");
        assertThat(solver.proveAtLeast(tree, Value.of(threshold), file, Options.DEFAULTS))
                .isEqualTo(Proofs.verifyAny(tree, file))
                .isEqualTo(new ThresholdProof(
                        Scale.INTEGERS, Value.of(threshold), holds, new Certificate.Size(6 * 6 * 6 * 6)));
    }

    @Test
    void ticTacToeHasItsKnownComplexity() throws Exception {
        assertThat(solver.prove(Trees.generate("tictactoe"), null, Options.DEFAULTS.withSmallestProof(true)))
                .isEqualTo(new Proof(
                        Scale.INTEGERS,
                        Value.of(0),
                        Optional.of(new Certificate.Size(73)),
                        Optional.of(new Certificate.Size(457))));
    }

    @ParameterizedTest
    @CsvSource({"2,28,16384,1", "3,15,2187,2", "20,5,400,5"})
    void aWinningStrategyHasTheSquareRootOfTheLeaves(int branching, int depth, long leaves, int bitsPerMove)
            throws Exception {
        Tree tree = Trees.generate("hard:branching=" + branching + ",depth=" + depth);
        Path file = folder.resolve("proof");
        assertThat(solver.prove(tree, file, Options.DEFAULTS))
                .isEqualTo(Proofs.verify(tree, file))
                .isEqualTo(new Proof(
                        Scale.INTEGERS, Value.of(1), Optional.of(new Certificate.Size(leaves)), Optional.empty()));
        assertThat(Files.size(file)).isLessThan(100 + 2 * leaves * bitsPerMove / 8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"random:depth=24,leaves=wdl", "random:branching=6,depth=8,leaves=score", "ragged:depth=14"})
    void largeProofsVerify(String spec) throws Exception {
        Path file = folder.resolve("proof");
        assertThat(solver.prove(Trees.generate(spec), file, Options.DEFAULTS))
                .isEqualTo(Proofs.verify(Trees.generate(spec), file));
    }

    @Test
    void theSmallestProofIsTheSameFileOnAnyThreads() throws Exception {
        Tree tree = Trees.generate("tictactoe");
        Path file = folder.resolve("proof");
        solver.prove(tree, file, Options.DEFAULTS.withSmallestProof(true));
        try (Solver alone = Solver.builder().threads(1).build()) {
            alone.prove(tree, folder.resolve("alone"), Options.DEFAULTS.withSmallestProof(true));
        }

        assertThat(file).hasSameBinaryContentAs(folder.resolve("alone"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aStrategyOfMoreLinesThanOneRoundTakesIsWrittenInOrder(int threads) throws Exception {
        Tree tree = Trees.generate("hard:branching=9,depth=8");
        Path file = folder.resolve("proof");
        try (Solver fine = Solver.builder().threads(threads).grainNanos(1000).build()) {
            assertThat(fine.prove(tree, file, Options.DEFAULTS))
                    .isEqualTo(Proofs.verify(tree, file))
                    .isEqualTo(new Proof(
                            Scale.INTEGERS,
                            Value.of(1),
                            Optional.of(new Certificate.Size(9 * 9 * 9 * 9)),
                            Optional.empty()));
        }
    }

    /** A search at every ply would visit each node half as many times as the tree is deep. */
    @ParameterizedTest
    @CsvSource({"1, 60000", "2, 5000"})
    void aLongThinTreeTakesLinearTimeAndNoStack(int threads, int depth) throws Exception {
        Tree thin = Trees.parse("max[".repeat(depth) + "inf" + ",1]".repeat(depth));
        LongAdder visits = new LongAdder();
        Tree tree = new ForwardingTree() {
            @Override
            public Tree whole() {
                return thin;
            }

            @Override
            public long child(long node, int move) {
                visits.increment();
                return thin.child(node, move);
            }
        };
        Path file = folder.resolve("proof");
        Proof expected = new Proof(
                Scale.INTEGERS,
                Value.POSITIVE_INFINITY,
                Optional.of(new Certificate.Size(1)),
                Optional.of(new Certificate.Size(depth + 1)));
        try (Solver given = Solver.builder().threads(threads).build()) {
            assertThat(given.prove(tree, file, Options.DEFAULTS))
                    .isEqualTo(Proofs.verify(thin, file))
                    .isEqualTo(expected);
            assertThat(given.prove(thin, null, Options.DEFAULTS.withSmallestProof(true)))
                    .isEqualTo(expected);
        }
        assertThat(visits.sum()).isLessThan(1000L * depth);
    }

    private static List<Value> thresholdsAround(Value value) {
        List<Value> thresholds = new ArrayList<>(List.of(Value.NEGATIVE_INFINITY, Value.POSITIVE_INFINITY));
        for (long halves : new long[] {-9, -2, -1, 0, 1, 2, 9}) {
            thresholds.add(Value.of(value.numerator().shiftLeft(1).add(BigInteger.valueOf(halves)), BigInteger.TWO));
        }
        return thresholds;
    }

    private static Optional<Certificate.Size> fewest(Tree tree, Player player, long rank) {
        boolean loses = tree.scale().kind() != Scale.Kind.SCORE && rank == (player == Player.FIRST ? -1 : 1);
        LongPredicate goal = leaf -> player == Player.FIRST ? leaf >= rank : leaf <= rank;
        return loses ? Optional.empty() : Optional.of(new Certificate.Size(fewest(tree, tree.root(), player, goal)));
    }

    private static long fewest(Tree tree, long node, Player player, LongPredicate goal) {
        if (tree.childCount(node) == 0) {
            return goal.test(tree.rank(node)) ? 1 : IMPOSSIBLE;
        }
        boolean ours = tree.mover(node) == player;
        long leaves = ours ? IMPOSSIBLE : 0;
        for (int move = 0; move < tree.childCount(node); move++) {
            long below = fewest(tree, tree.child(node, move), player, goal);
            leaves = ours ? Math.min(leaves, below) : Math.min(IMPOSSIBLE, leaves + below);
        }
        return leaves;
    }
}
