package dev.treesolve.solver;

import dev.treesolve.search.Valuation;
import dev.treesolve.tree.Value;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What some exact searches of one position have proven between them, most of which ran out of time.
 *
 * <p>Threading: for one thread.
 */
final class Certainty {
    private final boolean firstMoves;
    private final boolean hasMargins;
    private Value lower = Value.NEGATIVE_INFINITY;
    private Value upper = Value.POSITIVE_INFINITY;
    private OptionalInt move = OptionalInt.empty();
    private boolean isComplete;

    Certainty(boolean firstMoves, boolean hasMargins) {
        this.firstMoves = firstMoves;
        this.hasMargins = hasMargins;
    }

    /** Takes the result of a whole solve, whose move is -1 if the game is over. */
    void complete(Value value, int bestMove) {
        isComplete = true;
        lower = value;
        upper = value;
        move = bestMove < 0 ? OptionalInt.empty() : OptionalInt.of(bestMove);
    }

    void add(Valuation.Standing found) {
        lower = found.lowerBound().compareTo(lower) > 0 ? found.lowerBound() : lower;
        upper = found.upperBound().compareTo(upper) < 0 ? found.upperBound() : upper;
        Value secured = firstMoves ? found.lowerBound() : found.upperBound();
        if (found.bestMove() >= 0
                && secured.equals(firstMoves ? lower : upper)
                && lead(secured) >= (hasMargins ? 1 : 0)) {
            move = OptionalInt.of(found.bestMove());
        }
    }

    /** Returns whether nothing is left to prove, not even how soon a win comes. */
    boolean isComplete() {
        return isComplete;
    }

    /** Returns a move that beats any estimate: one that is sure to win, or without margins sure not to lose. */
    OptionalInt move() {
        return move;
    }

    /** Returns the value, if it is proven and some move is known to keep it. Without margins, any move keeps a loss. */
    Optional<Value> value() {
        boolean isKept = isComplete || move.isPresent() || (!hasMargins && lead(lower) < 0);
        return lower.equals(upper) && isKept ? Optional.of(lower) : Optional.empty();
    }

    /** Returns whether a margin is a win for the mover, and no smaller than the one that {@link #move} is sure of. */
    boolean isMatchedBy(Value margin) {
        return lead(margin) > 0 && (firstMoves ? margin.compareTo(lower) >= 0 : margin.compareTo(upper) <= 0);
    }

    /** Returns the sign of a value, from the mover's side. */
    private int lead(Value value) {
        return Integer.signum(value.compareTo(Value.of(0))) * (firstMoves ? 1 : -1);
    }
}
