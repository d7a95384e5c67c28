package dev.treesolve.tree;

import org.jspecify.annotations.Nullable;

/**
 * A read-only view of a finite game tree, whether stored or computed as it is read.
 *
 * <p>A node is an opaque {@code long} that only its own tree understands. Handles need not be dense, and equal
 * subtrees may share one. Passing a handle that this tree did not return, or a move that the node does not have, gives
 * an undefined result: these methods sit in the solvers' innermost loops and check nothing.
 *
 * <p>Threading: every method is a pure function, and is called from many threads at once.
 */
public interface Tree {

    /** Returns the node where the game starts. */
    long root();

    /** Returns the number of moves from {@code node}, which is 0 at a leaf. */
    int childCount(long node);

    /** Returns the node that {@code move}, counted from 0, leads to. */
    long child(long node, int move);

    /** Returns who moves at an inner node. Players need not alternate. */
    Player mover(long node);

    /** Returns a leaf's rank on {@link #scale()}: the higher, the better for the first player. */
    long rank(long leaf);

    /** Returns what the ranks mean. */
    Scale scale();

    /** Returns the name of a node, or of the move that leads to it, or null if it has none. */
    default @Nullable String label(long node) {
        return null;
    }
}
