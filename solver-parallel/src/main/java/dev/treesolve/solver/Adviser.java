package dev.treesolve.solver;

import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.rules.EstimatedGame;
import dev.treesolve.rules.SeenScores;
import dev.treesolve.search.transposition.Transpositions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Names a move in a game that may be too large to solve, by searching ever deeper until a time or a depth is reached.
 *
 * <pre>{@code
 * Adviser<Board, Move> adviser = solver.adviser(game, board -> board.material());
 * Move move = adviser.suggest(board, Duration.ofMillis(200)).bestMove().orElseThrow();
 * }</pre>
 *
 * <p>Keep one for a whole game: it remembers positions between moves, within its solver's budget. Estimates and proven
 * values have a transposition table each. The game may loop.
 *
 * <p>A call blocks as a {@link Solver}'s job does, but never times out. It throws {@link GameException} if the game or
 * the evaluation throws.
 *
 * <p>Threading: thread-safe.
 *
 * @param <S> the game's positions
 * @param <M> its moves
 */
public final class Adviser<S, M> {
    final Jobs jobs;
    final Game<S, M> game;
    final Evaluation<? super S> evaluation;
    final Transpositions values;
    final Transpositions estimates;

    /** For searches that {@linkplain EstimatedGame#liftsWins lift wins}, whose ranks must not mix with the others'. */
    final Transpositions liftedEstimates;

    final SeenScores scores = new SeenScores();

    Adviser(Jobs jobs, Game<S, M> game, Evaluation<? super S> evaluation) {
        ChanceRules.refuse(game, "search to a depth");
        this.jobs = jobs;
        this.game = game;
        this.evaluation = evaluation;
        this.values = new Transpositions(jobs.budget);
        this.estimates = new Transpositions(jobs.budget);
        this.liftedEstimates = new Transpositions(jobs.budget);
    }

    /** Names a move within a time, a part of which goes to solving the position. Even in no time, the move is legal. */
    public Suggestion<M> suggest(S state, Duration time) {
        return suggest(state, Deepening.ANY_DEPTH, nanos(time));
    }

    /** Names the move that minimax finds so many plies deep, or a perfect one if that is deep enough to prove it. */
    public Suggestion<M> suggest(S state, int depth) {
        return suggest(state, plies(depth), Long.MAX_VALUE);
    }

    /** Names a move by a search of so many plies, or of fewer if the time runs out first. */
    public Suggestion<M> suggest(S state, int depth, Duration time) {
        return suggest(state, plies(depth), nanos(time));
    }

    private Suggestion<M> suggest(S state, int depth, long nanos) {
        List<Runnable> leaveTables = List.of(values.use(), estimates.use(), liftedEstimates.use());
        try {
            return new Deepening<>(this, state, depth, nanos).run();
        } finally {
            leaveTables.forEach(Runnable::run);
        }
    }

    private static int plies(int depth) {
        if (depth < 1) {
            throw new IllegalArgumentException("the depth must be at least 1, not " + depth);
        }
        return depth;
    }

    private static long nanos(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("the time must not be negative, but is " + time);
        }
        return TimeUnit.NANOSECONDS.convert(time);
    }
}
