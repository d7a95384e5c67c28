package dev.treesolve.tree;

/**
 * The size and shape of a tree.
 *
 * <p>Threading: immutable.
 *
 * @param nodes all nodes, leaves included
 * @param leaves nodes without children
 * @param depth moves on the longest path
 * @param minBranching the fewest children of an inner node, or 0 if the root is a leaf
 * @param maxBranching the most children of any node
 * @param storedBytes what the packed shape and leaves take, or would take if stored, without labels
 */
public record TreeInfo(long nodes, long leaves, long depth, int minBranching, int maxBranching, long storedBytes) {

    /** Returns the mean number of children of an inner node, or 0 if the root is a leaf. */
    public double meanBranching() {
        return nodes == leaves ? 0 : (double) (nodes - 1) / (nodes - leaves);
    }

    /** Returns {@link #storedBytes()} as bits a node. */
    public double bitsPerNode() {
        return 8.0 * storedBytes / nodes;
    }
}
