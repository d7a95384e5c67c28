package dev.treesolve.array;

import dev.treesolve.array.kernel.Kernels;

/** A {@link UniformTree} of wins and losses whose leaves follow from the handles above them, a block at a time. */
public interface LeafBlocks {
    /**
     * Writes the leaves below a node at twice the {@link UniformShape#blockHeight()}, a block in each word. The tree has at most
     * 64 moves a turn, and the array 64 words.
     */
    void blocksBelow(long node, long[] words, Kernels kernels);

    /** The same with more than two moves a turn. */
    interface Wide extends LeafBlocks {
        /** Returns up to 64 leaves of one block, after skipping some. Only a block of over 64 leaves is read in parts. */
        long leafBits(long node, int skip, int count);
    }
}
