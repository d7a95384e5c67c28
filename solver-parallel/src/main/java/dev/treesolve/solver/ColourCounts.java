package dev.treesolve.solver;

import dev.treesolve.retrograde.Tally;

/**
 * How many nodes of a tree have each colour, leaves included.
 *
 * <p>Threading: immutable.
 *
 * @param first nodes that the first player wins: blue
 * @param second nodes that the second player wins: red
 * @param draw drawn nodes: grey
 */
public record ColourCounts(long first, long second, long draw) {
    static ColourCounts of(Tally tally) {
        return new ColourCounts(tally.first(), tally.second(), tally.draw());
    }

    /** Returns the number of nodes. */
    public long nodes() {
        return first + second + draw;
    }
}
