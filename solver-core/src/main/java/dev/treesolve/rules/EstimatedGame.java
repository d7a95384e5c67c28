package dev.treesolve.rules;

import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as a search of limited depth sees it. It has no bounds, which hold only for true values, and no cursor, which
 * has no states to rate.
 *
 * <p>Threading: thread-safe. Its flags are set without a lock, and are read and cleared only between searches.
 */
public final class EstimatedGame<S, M> implements Game<S, M>, Evaluation<S> {
    public static final Evaluation<Object> EVEN = state -> 0;

    /** Less than any of the {@link Grades} of a win. */
    private static final long LARGEST_WITHOUT_MARGINS = 1_000_000_000;

    /** Added to the margin of a win, to lift it above every estimate. */
    private static final long LIFT = 1L << 62;

    private final Game<S, M> game;
    private final S start;
    private final Evaluation<? super S> evaluation;
    private final boolean hasMargins;
    private final SeenScores scores;
    private final boolean liftsWins;

    // Each is written only if it changes, or threads would fight over its cache line at every leaf.
    private boolean hasSeenAnEnd;
    private boolean hasEstimated;

    /** Calls the game's code. Wins rank above all estimates, unless the scores seen so far are on their scale. */
    public EstimatedGame(Game<S, M> game, S start, Evaluation<? super S> evaluation, SeenScores scores) {
        this.game = game;
        this.start = start;
        this.evaluation = evaluation;
        this.hasMargins = game.hasMargins();
        this.scores = scores;
        this.liftsWins = hasMargins && !scores.areOnTheScaleOfEstimates();
    }

    /** Returns the game's own evaluation, or else {@link #EVEN}. */
    @SuppressWarnings("unchecked") // A game rates its own states.
    public static <S> Evaluation<S> evaluationOf(Game<S, ?> game) {
        Game<S, ?> rules = game instanceof NotatedGame<S, ?> notated ? notated.rules : game;
        return rules instanceof Evaluation<?> own ? (Evaluation<S>) own : (Evaluation<S>) EVEN;
    }

    /** Returns whether the game has margins, and yet any win ranks above any estimate. */
    public boolean liftsWins() {
        return liftsWins;
    }

    /** Returns whether a rank stands for such a win, for either player. */
    public boolean isLifted(long rank) {
        return liftsWins && (rank > LIFT || rank < -LIFT);
    }

    /** Returns whether any search has come to a finished game. */
    public boolean hasSeenAnEnd() {
        return hasSeenAnEnd;
    }

    /** Returns whether any position has been rated since {@link #startPass}. */
    public boolean hasEstimated() {
        return hasEstimated;
    }

    public void startPass() {
        hasEstimated = false;
    }

    @Override
    public long estimate(S state) {
        if (!hasEstimated) {
            hasEstimated = true;
        }
        long estimate = evaluation.estimate(state);
        return liftsWins ? clamp(estimate, LIFT) : onScale(estimate);
    }

    /** Returns the estimate or the margin that a rank stands for. Without margins, a win is the largest estimate. */
    public long onScale(long rank) {
        if (isLifted(rank)) {
            return rank - Long.signum(rank) * LIFT;
        }
        return hasMargins ? rank : clamp(rank, LARGEST_WITHOUT_MARGINS);
    }

    @Override
    public long score(S finished) {
        if (!hasSeenAnEnd) {
            hasSeenAnEnd = true;
        }
        long score = game.score(finished);
        scores.add(score);
        return liftsWins ? Long.signum(score) * LIFT + clamp(score, LIFT - 1) : score;
    }

    @Override
    public @Nullable Object key(S state) {
        return game.key(state);
    }

    @Override
    public S start() {
        return start;
    }

    @Override
    public List<M> moves(S state) {
        return game.moves(state);
    }

    @Override
    public S play(S state, M move) {
        return game.play(state, move);
    }

    @Override
    public Player mover(S state) {
        return game.mover(state);
    }

    @Override
    public boolean hasMargins() {
        return hasMargins;
    }

    @Override
    public List<M> order(S state, List<M> moves) {
        return game.order(state, moves);
    }

    private static long clamp(long number, long limit) {
        return Math.max(-limit, Math.min(limit, number));
    }
}
