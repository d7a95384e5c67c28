package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** States that are too large to be keys only because they carry data that no move changes. */
class SharedPartsTest {
    private static final int SQUARES = 60;

    private record Track(List<Integer> prizes) {}

    private record Runner(Track track, int square, Player mover) {}

    /** The players move one runner on by one to three squares. The square where it crosses the line has the score. */
    private record Race(Runner start, AtomicInteger plays) implements Game<Runner, Integer> {
        @Override
        public List<Integer> moves(Runner runner) {
            return runner.square < SQUARES ? List.of(1, 2, 3) : List.of();
        }

        @Override
        public Runner play(Runner runner, Integer squares) {
            assertThat(plays.incrementAndGet()).isLessThan(1_000_000);
            return new Runner(runner.track, runner.square + squares, runner.mover.opponent());
        }

        @Override
        public Player mover(Runner runner) {
            return runner.mover;
        }

        @Override
        public long score(Runner runner) {
            return runner.track.prizes.get(2 * runner.square + (runner.mover == Player.FIRST ? 0 : 1));
        }
    }

    private final List<Integer> prizes = new ArrayList<>(
            new SplittableRandom(1).ints(200, -1000, 1000).boxed().toList());
    private final Race race = new Race(new Runner(new Track(prizes), 0, Player.FIRST), new AtomicInteger());

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void positionsAreKnownAgain(int threads) {
        try (Solver solver = Solver.builder().threads(threads).build()) {
            new PlainGame<>(race).checkAuto(race.start, solver.solve(race), false);
        }
    }

    @Test
    void aPartMayBeFilledAnewBetweenSolvesThatShareATable() {
        Options options = Options.DEFAULTS.withTable(new TranspositionTable(race, 1 << 20));
        try (Solver solver = Solver.builder().threads(1).build()) {
            for (int round = 0; round < 4; round++) {
                Collections.rotate(prizes, 7);
                new PlainGame<>(race).checkAuto(race.start, solver.solve(race, options), false);
            }
        }
    }
}
