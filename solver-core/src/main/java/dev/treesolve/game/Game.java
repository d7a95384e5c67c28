package dev.treesolve.game;

import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game for two players, with nothing hidden, over your own types. Five methods are enough, and {@link Chance} adds dice.
 * The others are hooks that make a solve faster, and are trusted: test them with {@code Games.check}.
 *
 * <p>Threading: every method is a pure function, and is called from many threads at once. States are immutable.
 *
 * @param <S> a position, with all that the rules need to know about it
 * @param <M> a move; messages and pictures name it by its {@code toString}
 */
public interface Game<S, M> {
    /** Returns the position where the game starts. */
    S start();

    /**
     * Returns the legal moves, always in the same order, or none if the game is over. A search starts from this order,
     * and learns a better one if it can. That works best if a move is described alike in every position, say by squares.
     */
    List<M> moves(S state);

    /** Returns the position after a legal move. */
    S play(S state, M move);

    /**
     * Returns who moves in an unfinished game. Players need not alternate, so passes and extra turns need no move. Only
     * the making of a {@linkplain #codec table} asks this of a finished game.
     */
    Player mover(S state);

    /** Returns the result of a finished game, from the first player's side: above 0 is a win, and 0 a draw. */
    long score(S finished);

    /**
     * Returns whether a larger win is better, as it is by default. If not, only the sign of a score counts, and best
     * play is to win soonest or lose latest.
     */
    default boolean hasMargins() {
        return true;
    }

    /**
     * Returns an immutable key that stands for several states, or null in every position if there is none. Without keys, a
     * position is known by all that its state holds. Keys are compared by {@code equals}, and arrays in them by content.
     * A {@link Long} is the fastest, and a record of numbers, Booleans and enums is nearly as fast.
     *
     * <p>Positions with equal keys and the same mover must have the same value, and without margins the same distance
     * to the win. They may differ otherwise, say by a symmetry.
     */
    default @Nullable Object key(S state) {
        return null;
    }

    /** Returns a score that the first player is sure to reach from here with best play. */
    default long lowerBound(S state) {
        return Long.MIN_VALUE;
    }

    /** Returns a score that the first player cannot pass from here against best play. */
    default long upperBound(S state) {
        return Long.MAX_VALUE;
    }

    /**
     * Returns the moves worth searching, most promising first. Any may be left out, as long as a best one stays.
     *
     * @param moves what {@link #moves} returned, which is not empty and must not be changed
     */
    default List<M> order(S state, List<M> moves) {
        return moves;
    }

    /**
     * Returns a new mutable board set to a position, for a game that wants top speed. The search then uses that in place
     * of states and of the hooks above.
     */
    default Optional<Cursor<M>> cursor(S state) {
        return Optional.empty();
    }

    /**
     * Returns a numbering of the positions, which a table's file needs. It also makes a table far smaller. A table asks
     * {@link #mover} about finished games too, to count them.
     */
    default Optional<Codec<S>> codec() {
        return Optional.empty();
    }
}
