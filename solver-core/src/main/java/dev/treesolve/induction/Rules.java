package dev.treesolve.induction;

import dev.treesolve.tree.Value;
import java.util.List;

/**
 * What an {@link Evaluator} asks of a game. Payoffs are listed by player, but where the second player's is always the
 * opposite of the first's, it may be left out.
 *
 * <p>Threading: for one thread.
 */
public interface Rules<S, M> {
    /** In place of a player. */
    int CHANCE = 0;

    /**
     * What happens in a position.
     *
     * @param player who moves, counted from 1, or {@link #CHANCE}
     * @param numbers the payoffs if there are no moves, and the moves' weights if chance moves
     */
    record Turn<M>(List<M> moves, int player, List<Value> numbers) {}

    Turn<M> turn(S state);

    S play(S state, Turn<M> turn, int move);

    /** Returns an object that equals another from here only if their states have the same value. */
    Object identity(S state);

    /** Returns about how much memory an identity takes. */
    default long bytesOf(Object identity) {
        return 0;
    }

    /** Returns what to throw for something that these rules threw, after some moves. */
    default RuntimeException blame(Throwable thrown, List<M> path) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return new IllegalStateException(thrown);
    }
}
