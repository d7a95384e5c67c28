package dev.treesolve.game;

import java.util.stream.Stream;

/**
 * Numbers a game's positions, so that a table can hold them all in packed arrays. Codes may be any 64 bits. A table is
 * smaller and faster if many lie close together, so put what varies most in the lowest bits.
 *
 * <p>Threading: every method is a pure function, and is called from many threads at once.
 *
 * @param <S> the game's type of position
 */
public interface Codec<S> {
    /** Returns a number that no other position has. Unlike a key, it must tell who moves, and fold no symmetries. */
    long encode(S state);

    /** Returns the position that has a code. It is given only codes that {@link #encode} returned. */
    S decode(long code);

    /**
     * Returns whether all ways to any one position take the same number of plies, as when each move adds a stone. A table
     * is then made level by level, in far less time and memory. If this is wrongly true, values are still right, but
     * positions are counted twice and a cycle is an error.
     */
    default boolean hasLevels() {
        return false;
    }

    /** Returns positions that a table should hold, with all that follow them, even if the start does not lead there. */
    default Stream<S> otherStarts() {
        return Stream.empty();
    }
}
