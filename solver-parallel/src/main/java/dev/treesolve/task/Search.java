package dev.treesolve.task;

import dev.treesolve.task.job.Stopped;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Searches a position within a window, and gives a bound and a move. One such search is a <em>pass</em>.
 * Exact values and thresholds are loops of passes. A search reports the leaves that it reads to its job.
 *
 * <p>Threading: one pass runs at a time. {@link #await} is for the job's waiter.
 */
public interface Search {
    /**
     * The result of a pass, which is fail-soft: a rank inside the window is the exact value, one at or below it an upper
     * bound, and one at or above it a lower bound.
     *
     * @param move reaches the rank, if that is better for the mover than their end of the window; -1 at a leaf
     */
    record Bound(long rank, int move) implements Serializable {}

    /**
     * Starts a pass, and returns at once.
     *
     * @param from {@link Image#unstarted}, or what an earlier pass left to do
     * @param then hears the result, under no lock, and may start the next pass, which finds the workers ready
     */
    void start(Image from, Consumer<Bound> then);

    /**
     * Gives up the pass under way, whose result is then never heard, and returns true if it could. Only one of that
     * pass's workers may ask, and it must then start the next.
     */
    default boolean abandon() {
        return false;
    }

    /** Waits until no pass is left, and throws if the job was stopped or has failed. */
    void await();

    /** Does the same, but returns if the job's time runs out, so that what is left can be inspected. */
    default void awaitOrTimeOut() {
        try {
            await();
        } catch (Stopped stopped) {
            if (stopped.reason() != Stopped.Cause.TIMEOUT) {
                throw stopped;
            }
        }
    }

    /** Reads the open tree of the latest pass while it stands still. */
    <T> T inspect(Function<OpenTree, T> reader);
}
