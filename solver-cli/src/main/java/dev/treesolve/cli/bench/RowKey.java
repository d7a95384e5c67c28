package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Units;
import org.jspecify.annotations.Nullable;

/**
 * What tells one row of {@code bench} from all others, in this run and in a baseline.
 *
 * @param positions the file of positions, if each run solves a list
 * @param concurrent the solves that are kept going at once, if that was asked for
 */
record RowKey(
        String source,
        @Nullable String positions,
        String algorithm,
        int threads,
        @Nullable Integer concurrent) {
    String solver() {
        return algorithm + " on " + Units.count(threads, "thread", "threads");
    }

    /** Returns how the row is solved, without its threads if a chart has those on an axis. */
    String method(boolean withThreads) {
        return (withThreads ? solver() : algorithm) + (concurrent == null ? "" : ", " + concurrent + " at a time");
    }

    /** Returns whether a seed always gives the same count of leaves. */
    boolean isRepeatable() {
        return threads == 1 && (concurrent == null || concurrent == 1);
    }

    @Override
    public String toString() {
        return source + (positions == null ? "" : " with " + positions) + ", " + method(true);
    }
}
