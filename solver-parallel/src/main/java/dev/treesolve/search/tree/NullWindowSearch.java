package dev.treesolve.search.tree;

import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;

/**
 * Answers, on a tree of any shape, whether a node's value reaches the top of a null window. Nearly all that {@code auto}
 * does on such a tree is this. It is a class apart from its one subclass so that each class of tree can have a copy of that.
 *
 * <p>Threading: confined to one worker.
 */
abstract class NullWindowSearch {
    static final int FALLS_SHORT = 0;
    static final int REACHES = 1;

    /** The search has stopped half-way, and {@link #unwind} must be called. */
    static final int PAUSED = 2;

    /** A shared node must list an order that is not the plan's, so a wider one keeps the plan's. */
    static final int MAX_REORDERED = 1024;

    long leavesRead;

    /** Returns the {@link MoveOrder} in which this search would try an inner node's moves. */
    abstract long order(long node, int count);

    /** Searches an inner node, and pauses after about so many leaves, or if the assignment needs attention. */
    abstract int search(long node, int count, long high, long maxLeaves, OpenNode assignment);

    /** Lays the nodes of a paused search out as frames below a parent, each with the same window, and returns the last. */
    abstract Frame unwind(Frame parent, long low, long high, long step);
}
