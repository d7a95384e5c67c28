package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A win in a few plies is found although the moves before it could never be refuted. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
@Timeout(60)
class ShortWinTest {
    private static final int LAST = 5;

    /** @param run how many times in a row the hero has played the last move */
    private record Line(int ply, long hash, int run) {}

    /** The hero wins by starting with the last move three times. Other lines last 80 plies, and end by chance. */
    private record Maze(Player hero, boolean hasMargins, boolean keyed, boolean faulty) implements Game<Line, Integer> {
        @Override
        public Line start() {
            return new Line(0, 0, 0);
        }

        @Override
        public List<Integer> moves(Line line) {
            return line.run == 3 || line.ply == 80 ? List.of() : List.of(0, 1, 2, 3, 4, LAST);
        }

        @Override
        public Line play(Line line, Integer move) {
            int run = mover(line) != hero ? line.run : move == LAST && line.run >= 0 ? line.run + 1 : -1;
            return new Line(line.ply + 1, SplitMix.draw(line.hash, move), run);
        }

        @Override
        public Player mover(Line line) {
            return line.ply % 2 == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Line line) {
            if (faulty && line.run == 3) {
                throw new IllegalStateException("no score");
            }
            return (line.run == 3 ? hero == Player.FIRST : line.hash % 4 != 0) ? 7 : -7;
        }

        @Override
        public Object key(Line line) {
            return keyed ? line : null;
        }

        @Override
        public long lowerBound(Line line) {
            return -7;
        }

        @Override
        public long upperBound(Line line) {
            return 7;
        }
    }

    @AutoClose
    private final Solver solver;

    ShortWinTest(int threads) {
        solver = Solver.builder().threads(threads).build();
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void forTheMover(boolean hasMargins, boolean keyed) {
        Maze maze = new Maze(Player.FIRST, hasMargins, keyed, false);
        GameSolution<Integer> exact = solver.solve(maze);

        assertThat(exact.value()).isEqualTo(Value.of(hasMargins ? 7 : 1));
        assertThat(exact.bestMove()).hasValue(LAST);
        assertThat(exact.remoteness()).isEqualTo(hasMargins ? OptionalInt.empty() : OptionalInt.of(5));
        assertThat(solver.solve(maze, Options.DEFAULTS.withWeak(true)).bestMove())
                .hasValue(LAST);
        assertThat(solver.isAtLeast(maze, Value.of(1), Options.DEFAULTS).bestMove())
                .hasValue(LAST);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void forTheOpponent(boolean hasMargins, boolean keyed) {
        Maze maze = new Maze(Player.SECOND, hasMargins, keyed, false);
        GameSolution<Integer> exact = solver.solve(maze);

        assertThat(exact.value()).isEqualTo(Value.of(hasMargins ? -7 : -1));
        assertThat(exact.remoteness()).isEqualTo(hasMargins ? OptionalInt.empty() : OptionalInt.of(6));
        assertThat(solver.isAtLeast(maze, Value.of(0), Options.DEFAULTS).holds())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"8542919688, FIRST", "638932a275514316815, SECOND"})
    void onALargeConnectFourBoard(String moves, Outcome winner) {
        Game<?, ?> game = Games.named("connect4:width=10,height=6,moves=" + moves);

        assertThat(solver.solve(game).remoteness()).hasValue(5);
        assertThat(solver.solve(game, Options.DEFAULTS.withWeak(true)).outcome())
                .isEqualTo(winner);
    }

    @Test
    void aFaultOnTheWayThereComesWithItsOwnPath() {
        assertThatThrownBy(() -> solver.solve(new Maze(Player.FIRST, false, true, true)))
                .isInstanceOfSatisfying(
                        GameException.class,
                        fault -> assertThat(fault.path()).hasSize(5).startsWith(LAST))
                .hasCauseInstanceOf(IllegalStateException.class);
    }
}
