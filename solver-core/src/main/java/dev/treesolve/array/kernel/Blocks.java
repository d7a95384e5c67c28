package dev.treesolve.array.kernel;

/**
 * Colours a word of leaves up to the tops of the <em>blocks</em> that it holds, which are subtrees of up to three levels. It
 * takes no branch that depends on the leaves, and so costs less than pruning among them would.
 *
 * <p>Threading: immutable.
 */
public final class Blocks {
    /** A loop over so few levels would cost more than they do. */
    public static final int MAX_HEIGHT = 3;

    final int leaves;

    // By level: where each node's colour lands in the word, which is on its last leaf.
    // Above a block's top, nothing moves.
    final long ends1;
    final long ends2;
    final long ends3;

    private final long secondMoves;

    /**
     * @param height such that a block has at most 64 leaves
     * @param secondMoves has bit h set if the second player moves at height h
     */
    public Blocks(int branching, int height, long secondMoves) {
        this.secondMoves = secondMoves;
        this.leaves = (int) Math.pow(branching, height);
        this.ends1 = ends(Math.min(leaves, branching));
        this.ends2 = ends((int) Math.min(leaves, (long) branching * branching));
        this.ends3 = ends(leaves);
    }

    /** Returns the number of leaves in a block. */
    public int leaves() {
        return leaves;
    }

    /** Returns whether any block in the first {@code count} leaves is won by the first player, or with all ones the second. */
    public boolean someIsWon(long word, int count, long player) {
        return (colour(word) ^ (player & ends3)) << -count != 0;
    }

    /** Returns the colour, 0 or 1, of a word's first block. */
    public long colourFirst(long word) {
        return colour(word) >>> (leaves - 1) & 1;
    }

    /** Returns the colours of up to 64 blocks that follow each other in a string of bits, which has a word to spare. */
    public long colourAll(long[] string, int start, int count) {
        long colours = 0;
        for (int block = 0, bit = start; block < count; block++, bit += leaves) {
            colours |= colourFirst(string[bit >>> 6] >>> bit | string[(bit >>> 6) + 1] << 1 << ~bit) << block;
        }
        return colours;
    }

    /** Returns all ones if the second player moves at a height. */
    long side(int height) {
        return secondMoves << ~height >> 63;
    }

    /** Returns the colour of each block, on its last leaf. */
    private long colour(long word) {
        return fold(fold(fold(word, -1L, ends1, 1), ends1, ends2, 2), ends2, ends3, 3) & ends3;
    }

    /** Adding ones to a run of siblings carries into its last place if any of them is set. */
    private long fold(long colours, long places, long ends, int height) {
        long good = (colours ^ side(height)) & places;
        return (((good & ~ends) + ~ends) | good) ^ side(height);
    }

    private static long ends(int span) {
        long ends = 0;
        for (int place = span - 1; place < Long.SIZE; place += span) {
            ends |= 1L << place;
        }
        return ends;
    }
}
