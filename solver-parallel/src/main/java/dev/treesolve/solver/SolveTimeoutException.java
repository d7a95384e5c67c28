package dev.treesolve.solver;

import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A job ran out of time. Its workers have stopped, and what they had proven is here.
 *
 * <p>Threading: immutable, apart from what every exception has.
 */
public final class SolveTimeoutException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Value lowerBound;
    private final Value upperBound;
    private final Effort effort;
    private final int bestMove;
    private final @Nullable String bestMoveLabel;
    private transient @Nullable List<Move<?>> moves;

    /** Creates the exception for a job that knows no move. */
    public SolveTimeoutException(Value lowerBound, Value upperBound, Effort effort) {
        this(lowerBound, upperBound, OptionalInt.empty(), Optional.empty(), effort);
    }

    /** Creates the exception. */
    public SolveTimeoutException(
            Value lowerBound, Value upperBound, OptionalInt bestMove, Optional<String> bestMoveLabel, Effort effort) {
        super("timed out, with the value proven to lie from " + lowerBound + " to " + upperBound);
        this.lowerBound = lowerBound;
        this.upperBound = upperBound;
        this.bestMove = bestMove.orElse(-1);
        this.bestMoveLabel = bestMoveLabel.orElse(null);
        this.effort = effort;
    }

    SolveTimeoutException withFinished(List<? extends Move<?>> finished) {
        moves = List.copyOf(finished);
        return this;
    }

    /** Returns a value that the first player is proven to reach: at worst a loss, or minus infinity. */
    public Value lowerBound() {
        return lowerBound;
    }

    /** Returns a value that the first player is proven not to pass: at worst a win, or infinity. */
    public Value upperBound() {
        return upperBound;
    }

    /**
     * Returns a move that is proven to reach the mover's own bound, if one is known. It counts from 0, among a tree's
     * moves or those of {@code Game.moves}. A better move may exist.
     */
    public OptionalInt bestMove() {
        return bestMove < 0 ? OptionalInt.empty() : OptionalInt.of(bestMove);
    }

    /** Returns that move's label in a tree, or its name in a game. */
    public Optional<String> bestMoveLabel() {
        return Optional.ofNullable(bestMoveLabel);
    }

    /** Returns the moves that {@link Result#moves} or {@link Strategy#moves} had finished, in order. They do not survive serialisation. */
    public List<Move<?>> moves() {
        return Objects.requireNonNullElse(moves, List.of());
    }

    /** Returns the work that this job did before the timeout, without that of any solve before it. */
    public Effort effort() {
        return effort;
    }
}
