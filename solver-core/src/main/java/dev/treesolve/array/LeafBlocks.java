package dev.treesolve.array;

/** A {@link UniformTree} of wins and losses whose leaves follow from the handles above them, a block at a time. */
public interface LeafBlocks {
    /**
     * Returns leaves of a block, one bit each. A block of up to 64 leaves is read whole, and a larger one 64 leaves at
     * a time.
     *
     * @param node a node at {@link UniformTree#blockHeight()}
     * @param skip how many of its leaves come before those wanted
     */
    long leafBits(long node, int skip, int count);

    /** The same with two moves a turn, where neighbouring blocks cost less together. */
    interface Binary extends LeafBlocks {
        /** Writes the 512 leaves below a node of height 9. */
        void eightWords(long node, long[] words);
    }
}
