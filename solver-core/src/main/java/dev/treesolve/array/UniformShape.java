package dev.treesolve.array;

import dev.treesolve.tree.Player;

/**
 * A complete tree in which each level has one mover. Heights count up from the leaves, which are at 0.
 *
 * @param branching at least 2
 * @param secondMoves has bit h set if the second player moves at height h
 */
public record UniformShape(int branching, int depth, long secondMoves) {
    /** A handle has this many bits for a node's place in its level. */
    public static final int INDEX_BITS = 57;

    /** Returns the shape in which the first player moves at the root and the players alternate. */
    public static UniformShape alternating(int branching, int depth) {
        long everyOther = depth % 2 == 0 ? 0xAAAAAAAAAAAAAAAAL : 0x5555555555555554L;
        return new UniformShape(branching, depth, everyOther & ~(-1L << depth));
    }

    /** Returns the greatest depth whose leaves a handle can number. */
    public static int maxDepth(int branching) {
        int depth = 0;
        for (long room = 1L << INDEX_BITS; room >= branching; room /= branching) {
            depth++;
        }
        return depth;
    }

    public Player mover(int height) {
        return (secondMoves >>> height & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    public long leavesBelow(int height) {
        long leaves = 1;
        for (int level = 0; level < height; level++) {
            leaves *= branching;
        }
        return leaves;
    }

    /** Returns the number of nodes at a height. */
    public long width(int height) {
        return leavesBelow(depth - height);
    }

    public long leaves() {
        return width(0);
    }

    public long nodes() {
        return leaves() + (leaves() - 1) / (branching - 1);
    }

    /** Returns the height of a <em>block</em>: the tallest subtree whose leaves fit a word, but at least one level. */
    public int blockHeight() {
        return Math.min(depth, Math.max(1, heightWithin(Long.SIZE)));
    }

    /** Returns the greatest height whose nodes have at most {@code leaves} leaves below them, whatever the depth. */
    public int heightWithin(long leaves) {
        int height = 0;
        for (long room = leaves; room >= branching; room /= branching) {
            height++;
        }
        return height;
    }
}
