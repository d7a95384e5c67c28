package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.array.Subtree;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrategyTest {
    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void everyAnswerAgreesWithMinimax(int threads) {
        try (Solver fine = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 0; seed < 100; seed++) {
                Tree tree = seed % 2 == 0 ? new ObjectTree(seed) : new ObjectTree(seed).packed();
                Solution solution = fine.solve(tree, Options.DEFAULTS.withSeed(seed));
                checkLine(tree, solution);
                checkRandomPath(tree, solution.strategy(), new Random(seed));
            }
        }
    }

    @Test
    void theWinnerBeatsAnyOpponentOnALargeTree() {
        Tree tree = Trees.generate("hard:depth=30");
        Strategy strategy = solver.solve(tree).strategy();
        Random opponent = new Random(1);
        int[] path = new int[30];
        long node = tree.root();
        for (int ply = 0; ply < path.length; ply++) {
            boolean ours = tree.mover(node) == Player.FIRST;
            path[ply] = ours
                    ? strategy.reply(Arrays.copyOf(path, ply)).orElseThrow().index()
                    : opponent.nextInt(2);
            node = tree.child(node, path[ply]);
        }
        assertThat(tree.rank(node)).isEqualTo(1);
        assertThat(strategy.reply(path)).isEmpty();
    }

    @Test
    void aBoundIsNotTakenForAMovesValueEvenAfterClosing() {
        Solution solution = solver.solve(Trees.parse("[[5],['trap',5,0]]"));
        solver.close();
        assertThat(solution.strategy().moves())
                .containsExactly(Move.ofTree(0, null, Value.of(5)), Move.ofTree(1, "trap", Value.of(0)));
        assertThatThrownBy(() -> solution.strategy().reply(1, 2)).hasMessageContaining("no move 2 after 1 plies");
    }

    /** A search at every ply would read each leaf half as many times as the tree is deep. */
    @ParameterizedTest
    @CsvSource({"1, 50000", "2, 5000"})
    void aLongThinTreeTakesLinearTime(int threads, int depth) {
        LongAdder reads = new LongAdder();
        Tree tree = new WatchedTree(
                Trees.parse("max[".repeat(depth) + "7" + ",1]".repeat(depth)), leaf -> reads.increment());
        try (Solver given = Solver.builder().threads(threads).build()) {
            assertThat(given.solve(tree).strategy().line()).hasSize(depth).allMatch(move -> move.index() == 0);
        }
        assertThat(reads.sum()).isLessThan(500L * depth);
    }

    @Test
    void aQuestionThatTimesOutStillKnowsTheRootsValue() {
        Strategy hurried =
                solver.solve(Trees.parse("[[1,2],[3,4]]")).strategy(Options.DEFAULTS.withTimeout(Duration.ZERO));
        assertThatThrownBy(hurried::moves)
                .isInstanceOf(SolveTimeoutException.class)
                .hasMessageContaining("from 3 to 3");
    }

    private static void checkLine(Tree tree, Solution solution) {
        List<Move<Integer>> line = solution.strategy().line();
        long node = tree.root();
        for (Move<Integer> move : line) {
            node = tree.child(node, move.index());
            assertThat(valueOf(tree, node)).isEqualTo(move.value()).isEqualTo(solution.value());
        }
        assertThat(tree.childCount(node)).isZero();
        assertThat(line.stream().mapToInt(Move::index).findFirst()).isEqualTo(solution.bestMove());
    }

    private static void checkRandomPath(Tree tree, Strategy strategy, Random random) {
        int[] path = {};
        for (long node = tree.root(); tree.childCount(node) > 0; node = tree.child(node, path[path.length - 1])) {
            long parent = node;
            assertThat(strategy.moves(path))
                    .isEqualTo(IntStream.range(0, tree.childCount(node))
                            .mapToObj(move -> Move.ofTree(move, null, valueOf(tree, tree.child(parent, move))))
                            .toList());
            Move<Integer> reply = strategy.reply(path).orElseThrow();
            assertThat(Plain.bestMoves(new Subtree(tree, node))).contains(reply.index());
            assertThat(reply.value()).isEqualTo(valueOf(tree, node));
            path = Arrays.copyOf(path, path.length + 1);
            path[path.length - 1] = random.nextInt(tree.childCount(node));
        }
    }

    private static Value valueOf(Tree tree, long node) {
        return tree.scale().value(Plain.minimax(tree, node));
    }
}
