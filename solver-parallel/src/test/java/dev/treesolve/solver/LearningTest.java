package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solves that are long enough to learn an order of moves, play games out, and look for short wins. */
class LearningTest {
    /** A move with neither {@code equals} nor {@code hashCode}. */
    private static final class Bare {
        final int cell;

        Bare(int cell) {
            this.cell = cell;
        }
    }

    /** A move whose {@code hashCode} never returns. */
    private record Ring(int cell, List<Ring> others) {
        static Ring of(int cell) {
            Ring ring = new Ring(cell, new ArrayList<>());
            ring.others.add(ring);
            return ring;
        }
    }

    /** A game whose moves are other objects. */
    private record Renamed<M>(CellGame game, IntFunction<M> names, ToIntFunction<M> cells, LongAdder plays)
            implements Game<CellGame.Cells, M> {
        @Override
        public CellGame.Cells start() {
            return game.start();
        }

        @Override
        public List<M> moves(CellGame.Cells state) {
            return game.moves(state).stream().map(names::apply).toList();
        }

        @Override
        public CellGame.Cells play(CellGame.Cells state, M move) {
            plays.increment();
            return game.play(state, cells.applyAsInt(move));
        }

        @Override
        public Player mover(CellGame.Cells state) {
            return game.mover(state);
        }

        @Override
        public long score(CellGame.Cells state) {
            return Long.signum(game.score(state));
        }

        @Override
        public boolean hasMargins() {
            return false;
        }
    }

    @Test
    void everyAnswerIsThatOfMinimax() {
        for (int seed = 0; seed < 20; seed++) {
            CellGame game = new CellGame(seed, 11);
            PlainGame<CellGame.Cells, Integer> plain = new PlainGame<>(game);
            long value = plain.worth(game.start()).value();
            for (int threads : new int[] {1, 2, 8}) {
                try (Solver solver = solver(threads, seed % 2 == 0 ? 0 : 20_000)) {
                    boolean weak = (seed + threads) % 3 == 0;
                    plain.checkAuto(game.start(), solver.solve(game, Options.DEFAULTS.withWeak(weak)), weak);
                    assertThat(solver.isAtLeast(game, Value.of(1), Options.DEFAULTS)
                                    .holds())
                            .isEqualTo(value >= 1);
                }
            }
        }
    }

    /** These are large enough for Monte Carlo search to put off moves that are under way, also on other threads. */
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            connect4:width=5,height=4,moves=1 2 0
            connect4:width=5,height=4,moves=15 8 0
            connect4:width=5,height=4 8 20000
            mnk:width=5,height=4,k=3 8 0
            """)
    void playoutsChangeNoAnswer(String spec, int threads, long grainNanos) {
        Game<?, ?> game = Games.named(spec);
        try (Solver solver = solver(threads, grainNanos)) {
            GameSolution<?> learnt = solver.solve(new RulesOnly<>(game));
            GameSolution<?> builtIn = solver.solve(game);

            assertThat(learnt.value()).isEqualTo(builtIn.value());
            assertThat(learnt.remoteness()).isEqualTo(builtIn.remoteness());
        }
    }

    @Test
    void oneThreadDoesTheSameWorkHoweverOftenItShares() {
        for (int seed = 0; seed < 10; seed++) {
            CellGame game = new CellGame(seed, 12);
            assertThat(LongStream.of(0, 100_000, 1L << 40)
                            .map(grain -> {
                                try (Solver solver = solver(1, grain)) {
                                    return solver.solve(game, Options.DEFAULTS.withSeed(1))
                                            .effort()
                                            .leavesRead();
                                }
                            })
                            .distinct())
                    .as("seed %d", seed)
                    .hasSize(1);
        }
    }

    @Test
    void movesOfAnyClassAreLearnt() {
        CellGame game = new CellGame(1, 12);
        // No two of these moves look alike, so nothing can be learnt of them.
        AtomicInteger serial = new AtomicInteger();
        long unlearnt = plays(
                new Renamed<>(game, cell -> cell + 16 * serial.incrementAndGet(), move -> move % 16, new LongAdder()));

        assertThat(Stream.of(
                                new Renamed<>(
                                        game,
                                        cell -> 1L << (cell + 26),
                                        move -> Long.numberOfTrailingZeros(move) - 26,
                                        new LongAdder()),
                                new Renamed<>(game, Integer::toString, Integer::parseInt, new LongAdder()),
                                new Renamed<>(game, cell -> new int[] {cell}, move -> move[0], new LongAdder()),
                                new Renamed<>(game, cell -> List.of(7, cell), move -> move.get(1), new LongAdder()),
                                new Renamed<>(game, Bare::new, move -> move.cell, new LongAdder()),
                                new Renamed<>(game, Ring::of, Ring::cell, new LongAdder()))
                        .map(LearningTest::plays))
                .allMatch(learnt -> learnt < unlearnt / 2, "under half of " + unlearnt);
    }

    private static long plays(Renamed<?> game) {
        try (Solver solver = solver(1, 100_000)) {
            solver.solve(game, Options.DEFAULTS.withWeak(true).withSeed(1));
        }
        return game.plays.sum();
    }

    private static Solver solver(int threads, long grainNanos) {
        return Solver.builder().threads(threads).grainNanos(grainNanos).build();
    }
}
