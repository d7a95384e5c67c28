package dev.treesolve.cli.bench;

import java.time.Duration;

/** How long a row runs: its least runs, whatever they take, and then on until it has made its most or its time is up. */
record Length(long leastRuns, long mostRuns, Duration time) {
    static Length of(long runs) {
        return new Length(runs, runs, Duration.ZERO);
    }

    static Length atLeast(long runs, Duration time) {
        return new Length(runs, Long.MAX_VALUE, time);
    }

    /** Returns the share that is done, which is 1 or more at the end. */
    double done(double runs, double nanos) {
        double ofTime = time.isZero() ? 1 : nanos / (double) time.toNanos();
        return runs >= (double) mostRuns
                ? 1
                : Math.min(runs / (double) leastRuns, Math.max(runs / (double) mostRuns, ofTime));
    }
}
