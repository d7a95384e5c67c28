package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.draw.Picture;
import dev.treesolve.proof.Proofs;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A user's tree that breaks its contract gives no value and no file, whatever is asked of it. */
class BrokenTreeTest {
    private static final int DEPTH = 8;
    private static final Scale THREE_SCORES = Scale.of(List.of(Value.of(-5), Value.of(1), Value.of(5)));

    /** A binary tree, whose root is 1, and in which the children of n are 2n and 2n + 1. */
    private static class Heap implements Tree {
        private final Scale scale;
        private final LongUnaryOperator ranks;

        Heap(Scale scale, LongUnaryOperator ranks) {
            this.scale = scale;
            this.ranks = ranks;
        }

        @Override
        public long root() {
            return 1;
        }

        @Override
        public int childCount(long node) {
            return node >> DEPTH == 0 ? 2 : 0;
        }

        @Override
        public long child(long node, int move) {
            return 2 * node + move;
        }

        @Override
        public Player mover(long node) {
            return Long.numberOfLeadingZeros(node) % 2 == 1 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long rank(long leaf) {
            return ranks.applyAsLong(leaf);
        }

        @Override
        public Scale scale() {
            return scale;
        }
    }

    @TempDir
    Path folder;

    /** Each fault is on a whole level, so that no search can skip it. */
    static Stream<Arguments> brokenTrees() {
        Tree negativeCount = new Heap(Scale.WIN_LOSS, leaf -> 1) {
            @Override
            public int childCount(long node) {
                return node >> 5 == 1 ? -1 : super.childCount(node);
            }
        };
        Tree noMover = new Heap(Scale.WIN_LOSS, leaf -> 1) {
            @Override
            public Player mover(long node) {
                return node >> 5 == 1 ? null : super.mover(node);
            }
        };
        Tree ownChild = new Heap(Scale.WIN_LOSS, leaf -> 1) {
            @Override
            public long child(long node, int move) {
                return node >> 5 == 1 ? node : super.child(node, move);
            }
        };
        return Stream.concat(
                Stream.of(
                        Arguments.of(negativeCount, "childCount is -1"),
                        Arguments.of(noMover, "mover is null"),
                        Arguments.of(ownChild, "is its own child")),
                Stream.of(
                                offScale(Scale.WIN_LOSS, 0),
                                offScale(Scale.WIN_LOSS, 2),
                                offScale(Scale.WIN_LOSS, Long.MIN_VALUE),
                                offScale(Scale.WIN_DRAW_LOSS, 7),
                                offScale(THREE_SCORES, 5),
                                offScale(THREE_SCORES, -1))
                        .flatMap(List::stream));
    }

    private static List<Arguments> offScale(Scale scale, long rank) {
        String cause = "a leaf has rank " + rank + ", but the ranks of";
        return List.of(
                Arguments.of(new Heap(scale, leaf -> rank), cause),
                Arguments.of(Trees.uniform(2, DEPTH, scale, leaf -> rank), cause));
    }

    @ParameterizedTest
    @MethodSource("brokenTrees")
    void everyQuestionIsRefusedWithTheCauseAndThePlace(Tree tree, String cause) {
        for (int threads : new int[] {1, 2, 8}) {
            try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
                questions(solver, tree).forEach((name, question) -> assertRefused(name, question, cause));
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @MethodSource("brokenTrees")
    void aProofOfASoundTreeOfTheSameShapeIsRefused(Tree tree, String cause) throws IOException {
        Tree sound = new Heap(tree.scale(), leaf -> 1);
        Path exact = folder.resolve("exact");
        Path bound = folder.resolve("bound");
        try (Solver solver = Solver.builder().threads(1).build()) {
            solver.prove(sound, exact, Options.DEFAULTS);
            solver.proveAtLeast(sound, sound.scale().value(1), bound, Options.DEFAULTS);
        }

        assertRefused("verify", () -> Proofs.verify(tree, exact), cause);
        assertRefused("verifyAny", () -> Proofs.verifyAny(tree, bound), cause);
        assertRefused("strategy", () -> Proofs.strategy(tree, exact), cause);
    }

    @Test
    void checkingReadsNoLeafAgain() {
        AtomicLong calls = new AtomicLong();
        Tree tree = new Heap(Scale.WIN_DRAW_LOSS, leaf -> {
            calls.incrementAndGet();
            return leaf * 7919 % 3 - 1;
        });
        try (Solver solver = Solver.builder().threads(1).build()) {
            long leavesRead = solver.solve(tree).effort().leavesRead();

            assertThat(calls).hasValue(leavesRead);
        }
    }

    private Map<String, ThrowingCallable> questions(Solver solver, Tree tree) {
        Options plain = Options.DEFAULTS;
        Value one = Value.of(1);
        Path proof = folder.resolve("proof");
        Map<String, ThrowingCallable> all = new LinkedHashMap<>();
        for (Algorithm algorithm : Algorithm.values()) {
            all.put("solve by " + algorithm, () -> solver.solve(tree, plain.withAlgorithm(algorithm)));
            all.put("isAtLeast by " + algorithm, () -> solver.isAtLeast(tree, one, plain.withAlgorithm(algorithm)));
        }
        all.put("prove", () -> solver.prove(tree, proof, plain));
        all.put("proveSmallest", () -> solver.prove(tree, proof, plain.withSmallestProof(true)));
        all.put("proveAtLeast", () -> solver.proveAtLeast(tree, one, proof, plain));
        all.put("store", () -> solver.storage(plain).store(tree));
        all.put("colour", () -> solver.colour(tree, Options.DEFAULTS));
        all.put("tabulate", () -> solver.tabulate(tree, plain));
        all.put("draw", () -> Picture.draw(solver, tree, folder.resolve("tree.svg")));
        for (String name : List.of("tree.gtree", "tree.txt", "tree.json", "tree.efg")) {
            all.put("Solver.write " + name, () -> solver.storage(plain).write(tree, folder.resolve(name)));
            all.put("Trees.write " + name, () -> Trees.write(tree, folder.resolve(name)));
        }
        return all;
    }

    private static void assertRefused(String name, ThrowingCallable question, String cause) {
        assertThatThrownBy(question, name)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause)
                .hasMessageFindingMatch("(node|leaf) \\d+: ");
    }
}
