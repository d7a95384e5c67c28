package dev.treesolve.solver;

import dev.treesolve.tree.Value;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * An {@link Adviser}'s move. It comes with either a proven value or an estimate, never both.
 *
 * <p>Threading: immutable, if its move is.
 *
 * @param bestMove a legal move, unless the game is over. If there is a value, this move keeps it
 * @param value what {@link GameSolution#value} would be, if that was proven in time
 * @param estimate otherwise the evaluation that the search expects to reach, from the first player's side.
 *     Without margins it lies within ±10^9, which stands for a win that was seen, but not proven in time
 * @param depth the plies of the deepest search that was finished, which is 0 if the time was too short to rate
 *     every move. A value may have been proven far beyond it
 * @param effort the cost of all searches together
 * @param <M> the game's type of move
 */
public record Suggestion<M>(
        Optional<M> bestMove, Optional<Value> value, OptionalLong estimate, int depth, Effort effort) {
    /** Refuses both a value and an estimate, or neither. */
    public Suggestion {
        if (value.isPresent() == estimate.isPresent()) {
            throw new IllegalArgumentException("a suggestion has either a value or an estimate");
        }
    }

    /** Returns whether there is a value. */
    public boolean isExact() {
        return value.isPresent();
    }
}
