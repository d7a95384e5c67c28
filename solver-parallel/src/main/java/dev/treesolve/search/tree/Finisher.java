package dev.treesolve.search.tree;

/**
 * Finishes subtrees in one go, such as the small ones at the bottom of a uniform tree. Their cost is bounded, so this
 * needs neither frames nor polls.
 *
 * <p>Threading: confined to one worker.
 */
abstract class Finisher {
    long leavesRead;

    /** Returns whether a node is small enough. */
    abstract boolean accepts(long node);

    /** Returns an inner node's value, or a bound past the window. All are from the first player's side. */
    abstract long finish(long node, long low, long high);
}
