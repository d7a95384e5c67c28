package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.proof.Certificate;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** Short cuts that change no answer, so that only the work done shows whether they were taken. */
class SavedWorkTest {
    @Test
    void aSmallStoredTreeStartsNoThread() {
        ForkJoinPool pool = new ForkJoinPool(2);
        try (Solver solver = Solver.builder().pool(pool).build()) {
            assertThat(solver.solve(Trees.parse("[[3,12,8],[2,4,6]]")).value()).isEqualTo(Value.of(3));
            assertThat(pool.getPoolSize()).isZero();
        } finally {
            pool.shutdown();
        }
    }

    /** Every search looks at the clock, so the looks count the searches. */
    @Test
    void manySmallMovesAreValuedWithoutASearchForEach() {
        int count = 3000;
        Tree tree = Trees.parse("[" + "[4,2],".repeat(count - 1) + "[5,3]]");
        AtomicLong looks = new AtomicLong();
        try (Solver solver = Solver.builder()
                .threads(1)
                .clock(() -> ForkJoinTask.inForkJoinPool() ? looks.incrementAndGet() : looks.get())
                .build()) {
            Solution solution = solver.solve(tree);
            looks.set(0);
            List<Move<Integer>> moves = solution.moves();

            assertThat(moves.subList(0, count - 1))
                    .allMatch(move -> move.value().equals(Value.of(2)));
            assertThat(moves).hasSize(count).endsWith(solution.best().orElseThrow());
            assertThat(looks).hasValueLessThan(count);
        }
    }

    /** Searching for every move anew gives 1,020 positions. */
    @Test
    void aGamesProofSteersIntoWhatItHasProved() throws IOException {
        assertThat(positions(Games.named("connect4:width=4,height=4"))).isLessThan(1000);
    }

    /** Returns the positions of the first player's strategy. */
    private static <S> long positions(Game<S, ?> game) throws IOException {
        try (Solver solver = Solver.builder().threads(1).clock(() -> 0).build()) {
            Certificate proof = solver.prove(game, game.start(), null, Options.DEFAULTS.withSeed(1));
            return proof.strategy(Player.FIRST).orElseThrow().positions().orElseThrow();
        }
    }
}
