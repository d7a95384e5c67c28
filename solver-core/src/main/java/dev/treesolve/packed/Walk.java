package dev.treesolve.packed;

import dev.treesolve.tree.Tree;
import java.util.Arrays;

/**
 * Visits a subtree in pre-order, at any depth, without recursion.
 *
 * <pre>{@code
 * for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) { ... walk.node() ... }
 * }</pre>
 *
 * <p>Threading: for one thread.
 */
public final class Walk {
    private final Tree tree;

    // The ancestors of the current node, by depth.
    private long[] parents = new long[32];
    private int[] childCounts = new int[32];
    private int[] moves = new int[32];

    private long node;
    private int childCount;
    private int depth;
    private boolean started;

    public Walk(Tree tree, long top) {
        this.tree = tree;
        this.node = top;
    }

    /** Starts again, at another node. */
    public void restart(long top) {
        node = top;
        depth = 0;
        started = false;
    }

    /** Moves to the next node, or returns false after the last. */
    public boolean next() {
        if (!started) {
            started = true;
        } else if (childCount > 0) {
            descend();
        } else {
            while (depth > 0 && isLastSibling()) {
                depth--;
            }
            if (depth == 0) {
                return false;
            }
            node = tree.child(parents[depth - 1], ++moves[depth - 1]);
        }
        childCount = tree.childCount(node);
        return true;
    }

    public long node() {
        return node;
    }

    public int childCount() {
        return childCount;
    }

    /** Returns the moves from the top of the walk to the current node. */
    public int depth() {
        return depth;
    }

    /** Returns the move, from 0, that leads to the current node, which must not be the top. */
    public int move() {
        return moves[depth - 1];
    }

    /** Returns whether no sibling follows the current node, which must not be the top. */
    public boolean isLastSibling() {
        return moves[depth - 1] == childCounts[depth - 1] - 1;
    }

    private void descend() {
        if (depth == parents.length) {
            parents = Arrays.copyOf(parents, 2 * depth);
            childCounts = Arrays.copyOf(childCounts, 2 * depth);
            moves = Arrays.copyOf(moves, 2 * depth);
        }
        parents[depth] = node;
        childCounts[depth] = childCount;
        moves[depth++] = 0;
        node = tree.child(node, 0);
    }
}
