package dev.treesolve.array;

import dev.treesolve.tree.Tree;
import java.util.Arrays;

/**
 * Visits a subtree in pre-order, at any depth, without recursion. A walk that proves long estimates what it is in, and
 * throws {@link dev.treesolve.tree.TooLargeException} if it would never end.
 *
 * <pre>{@code
 * for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) { ... walk.node() ... }
 * }</pre>
 *
 * <p>Threading: for one thread.
 */
public final class Walk {
    private static final long FIRST_REVIEW = 1 << 22;

    /** With so many nodes walked for each one sampled, reviews take a small share of the time. */
    private static final long WALKED_PER_SAMPLED = 256;

    private final Tree tree;

    // The ancestors of the current node, by depth.
    private long[] parents = new long[32];
    private int[] childCounts = new int[32];
    private int[] moves = new int[32];

    private long node;
    private int childCount;
    private int depth;
    private boolean started;
    private long innerNodes;
    private long nextReview = FIRST_REVIEW;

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
        if (++innerNodes == nextReview) {
            review();
        }
    }

    /**
     * Throws if the walk is lost in a huge subtree, which an estimate from the root can miss below one rare node. That
     * node is on the path, so ancestors are estimated, at distances that double from either end of it.
     */
    private void review() {
        nextReview *= 4;
        int sampleSize = (int) Math.min(
                SizeEstimate.LARGEST_SAMPLE, SizeEstimate.USUAL_SAMPLE + innerNodes / WALKED_PER_SAMPLED / depth);
        for (long distance = 1; distance <= depth; distance *= 2) {
            SizeEstimate.requireWalkable(tree, parents[(int) distance - 1], sampleSize);
            SizeEstimate.requireWalkable(tree, parents[depth - (int) distance], sampleSize);
        }
    }
}
