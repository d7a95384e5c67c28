package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.LongFunction;

/** Minimax over every move, which knows a position again only by the state's own {@code equals}. */
final class PlainGame<S, M> {
    /** A value, and the plies to the end of a game without margins that is won, or else 0. */
    record Worth(long value, int plies) {
        /** As the first player sees it: win soonest, and lose latest. */
        static final Comparator<Worth> ORDER = Comparator.comparingLong(Worth::value)
                .thenComparingLong(worth -> (long) -Long.signum(worth.value) * worth.plies);
    }

    private final Game<S, M> game;
    private final Map<S, Worth> known = new HashMap<>();

    PlainGame(Game<S, M> game) {
        this.game = game;
    }

    Worth worth(S state) {
        Worth worth = known.get(state);
        if (worth == null) {
            List<Worth> worths = new ArrayList<>();
            for (M move : game.moves(state)) {
                worths.add(worth(state, move));
            }
            if (worths.isEmpty()) {
                worth = new Worth(game.hasMargins() ? game.score(state) : Long.signum(game.score(state)), 0);
            } else {
                worth = Collections.max(
                        worths, game.mover(state) == Player.FIRST ? Worth.ORDER : Worth.ORDER.reversed());
            }
            known.put(state, worth);
        }
        return worth;
    }

    List<M> bestMoves(S state) {
        return game.moves(state).stream()
                .filter(move -> worth(state, move).equals(worth(state)))
                .toList();
    }

    OptionalInt remoteness(S state) {
        Worth worth = worth(state);
        return game.hasMargins() || worth.value == 0 ? OptionalInt.empty() : OptionalInt.of(worth.plies);
    }

    /** Holds all that a solution says against minimax. {@code timed} says whether it should know how soon wins come. */
    void check(S start, GameSolution<M> solution, boolean timed) {
        check(start, solution, timed, Value::of);
    }

    /** Does the same for a solution by the default algorithm, which if it is weak knows only who wins. */
    void checkAuto(S start, GameSolution<M> solution, boolean weak) {
        check(start, solution, !weak, score -> Value.of(weak ? Long.signum(score) : score));
    }

    private void check(S start, GameSolution<M> solution, boolean timed, LongFunction<Value> told) {
        Value value = told.apply(worth(start).value);
        assertThat(solution.value()).isEqualTo(value);
        assertThat(solution.remoteness()).isEqualTo(timed ? remoteness(start) : OptionalInt.empty());
        assertThat(solution.moves())
                .isEqualTo(game.moves(start).stream()
                        .map(move -> Move.ofGame(
                                move,
                                game.moves(start).indexOf(move),
                                told.apply(worth(game.play(start, move)).value),
                                timed ? remoteness(game.play(start, move)) : OptionalInt.empty()))
                        .toList());
        List<M> line = solution.line();
        assertThat(line.stream().findFirst()).isEqualTo(solution.bestMove());
        S state = start;
        for (M move : line) {
            assertThat(move).isIn(timed ? bestMoves(state) : game.moves(state));
            state = game.play(state, move);
            assertThat(told.apply(worth(state).value)).isEqualTo(value);
        }
        assertThat(game.moves(state)).isEmpty();
    }

    private Worth worth(S state, M move) {
        Worth after = worth(game.play(state, move));
        return game.hasMargins() || after.value == 0 ? after : new Worth(after.value, after.plies + 1);
    }
}
