package dev.treesolve.search.tree;

import dev.treesolve.array.UniformShape;

/**
 * Colours a word of leaves up to the tops of the blocks that it holds. It takes no branch that depends on the leaves, and
 * so costs less than pruning among them would.
 *
 * <p>Threading: immutable.
 */
final class Blocks {
    /** A loop over so few levels would cost more than they do. */
    static final int MAX_HEIGHT = 3;

    private final long secondMoves;

    // By level: where each node's colour lands in the word, which is on its last leaf. Above a block's top, nothing
    // moves.
    private final long ends1;
    private final long ends2;
    private final long ends3;

    /** The blocks are the subtrees of a height, and have at most 64 leaves. */
    Blocks(UniformShape shape, int height) {
        this.secondMoves = shape.secondMoves();
        this.ends1 = ends(shape.leavesBelow(Math.min(1, height)));
        this.ends2 = ends(shape.leavesBelow(Math.min(2, height)));
        this.ends3 = ends(shape.leavesBelow(height));
    }

    /** Returns whether any block in the first {@code count} leaves is won by the first player, or with all ones the second. */
    boolean someIsWon(long leaves, int count, long player) {
        return (colour(leaves) ^ (player & ends3)) << -count != 0;
    }

    /** Returns the colour of each block, on its last leaf. */
    long colour(long leaves) {
        return fold(fold(fold(leaves, -1L, ends1, 1), ends1, ends2, 2), ends2, ends3, 3) & ends3;
    }

    /**
     * Colours the three lowest levels in a word of a binary tree's leaves. That leaves one bit in each byte, so the results
     * of eight words can be woven into one, each shifted by its place.
     */
    long colourBytes(long leaves) {
        return pair(pair(pair(leaves, 1, 1), 2, 2), 4, 3) & 0x0101010101010101L;
    }

    /** Returns the colour, 0 or 1, of the node above four or eight woven words. */
    long colourWoven(long woven, int words) {
        long tops = pair(pair(pair(woven, 8, 4), 16, 5), 32, 6);
        long fours = pair(pair(tops, 1, 7), 2, 8);
        return (words == 4 ? fours : pair(fours, 4, 9)) & 1;
    }

    /** Adding ones to a run of siblings carries into its last place if any of them is set. */
    private long fold(long colours, long places, long ends, int level) {
        long side = secondMoves << ~level >> 63;
        long good = (colours ^ side) & places;
        return (((good & ~ends) + ~ends) | good) ^ side;
    }

    private static long ends(long span) {
        long ends = 0;
        for (long place = span - 1; place < Long.SIZE; place += span) {
            ends |= 1L << place;
        }
        return ends;
    }

    /** Here a colour lands on its node's first leaf, and the bits between do not matter. */
    private long pair(long colours, int distance, int level) {
        long sibling = colours >>> distance;
        return (secondMoves & 1 << level) == 0 ? colours | sibling : colours & sibling;
    }
}
