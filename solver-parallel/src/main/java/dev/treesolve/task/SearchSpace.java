package dev.treesolve.task;

import dev.treesolve.tree.Scale;

/**
 * All that the frontier needs to know of a tree, or of a game from some position on.
 *
 * <p>Threading: {@link #expand} is for one thread at a time, and the rest for any.
 */
public interface SearchSpace {
    Plan plan();

    /** Returns the scale that holds every rank which a search can return. */
    Scale scale();

    /** Returns whether the move named must be the first of the best, and not just any. */
    boolean namesFirstBest();

    /** Returns whether the work waits for nothing but a core, as a user's slow leaves or rules might. */
    boolean isProcessorBound();

    /**
     * Looks at the root, or at a node whose parent is expanded, without searching. An inner node is expanded, and a
     * leaf gets its rank as {@link OpenNode#best}.
     */
    void expand(OpenNode node);

    /** Returns whether a node's moves are scouted once one of them has a result. The loops must do the same. */
    default boolean sendsScouts(int depth, int moves) {
        return false;
    }

    /** Returns a loop for one of so many workers. */
    Loop newLoop(int workers, long grainNanos);
}
