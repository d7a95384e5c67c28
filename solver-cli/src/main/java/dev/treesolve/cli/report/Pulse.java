package dev.treesolve.cli.report;

import dev.treesolve.solver.Progress;
import dev.treesolve.tree.Value;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The latest news of a job, in words: the bounds that it has proven, its work and its rate.
 *
 * <p>Threading: for one thread.
 */
final class Pulse {
    private @Nullable Progress latest;
    private String bounds = "";

    // The rate is that since the stage was first heard of.
    private long firstNanos;
    private long firstWork;
    private long latestNanos;

    void hear(Progress progress, long nanos) {
        if (latest == null || !latest.stage().equals(progress.stage()) || progress.work() < latest.work()) {
            firstNanos = nanos;
            firstWork = progress.work();
        }
        latest = progress;
        latestNanos = nanos;
    }

    void hear(Value lowerBound, Value upperBound) {
        bounds = lowerBound.equals(upperBound)
                ? lowerBound.toDisplayString()
                : lowerBound.toDisplayString() + " to " + upperBound.toDisplayString();
    }

    /** Returns a line such as {@code searching: value -1 to 1, 12.3 M leaves, 4.50 M/s}. */
    String describe() {
        Progress progress = Objects.requireNonNull(latest);
        StringJoiner parts = new StringJoiner(", ", progress.stage() + ": ", "");
        if (progress.fraction() > 0) {
            parts.add((int) (100 * progress.fraction()) + "%");
        }
        // Only a solve has bounds, and only a solve counts its work in leaves.
        if (!bounds.isEmpty()) {
            parts.add("value " + bounds);
        }
        parts.add(Units.rounded((double) progress.work()) + (bounds.isEmpty() ? " done" : " leaves"));
        if (latestNanos > firstNanos) {
            parts.add(Units.rounded(1e9 * (double) (progress.work() - firstWork) / (double) (latestNanos - firstNanos))
                    + "/s");
        }
        return parts.toString();
    }
}
