package dev.treesolve.solver;

import java.io.Serializable;
import java.time.Duration;

/**
 * How a solve went about its work, and what that cost.
 *
 * <p>Threading: immutable.
 *
 * @param algorithm the algorithm used
 * @param seed the seed of the random order, which repeats the search on one thread
 * @param leavesRead leaves whose value was fetched, whole blocks and cancelled work included
 * @param tasksCancelled running tasks that a sibling's result made needless
 * @param elapsed the time taken
 */
public record Effort(Algorithm algorithm, long seed, long leavesRead, long tasksCancelled, Duration elapsed)
        implements Serializable {}
