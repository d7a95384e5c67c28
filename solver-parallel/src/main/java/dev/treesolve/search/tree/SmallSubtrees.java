package dev.treesolve.search.tree;

import dev.treesolve.tree.Tree;

/**
 * Searches the small subtrees of a complete tree directly, for a caller that has too many to open a search for each.
 *
 * <p>Threading: confined to one task.
 */
public final class SmallSubtrees {
    private final Tree tree;
    private final Finisher fastest;

    /** Takes the nodes that are lower than the fastest one's blocks. */
    private final Finisher leafByLeaf;

    SmallSubtrees(Tree tree, Finisher fastest, Finisher leafByLeaf) {
        this.tree = tree;
        this.fastest = fastest;
        this.leafByLeaf = leafByLeaf;
    }

    /** Returns whether a node, and so each below it, is small enough. */
    public boolean accepts(long node) {
        return fastest.accepts(node) || leafByLeaf.accepts(node);
    }

    /** Returns a node's value, or a bound past the window. */
    public long search(long node, long low, long high) {
        if (tree.childCount(node) == 0) {
            leafByLeaf.leavesRead++;
            return tree.rank(node);
        }
        return (fastest.accepts(node) ? fastest : leafByLeaf).finish(node, low, high);
    }

    public long leavesRead() {
        return fastest.leavesRead + leafByLeaf.leavesRead;
    }
}
