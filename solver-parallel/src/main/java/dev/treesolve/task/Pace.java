package dev.treesolve.task;

import dev.treesolve.task.job.Job;

/**
 * Turns a grain of time into a number of steps, so that a loop need not read the clock.
 *
 * <p>Threading: confined to its worker.
 */
final class Pace {
    private static final long MAX_SLICE_STEPS = 1 << 20;

    /** After a slow slice, so many more count as slow, since quick inner nodes lie between one slow leaf and the next. */
    private static final int SLOW_SLICES_REMEMBERED = 32;

    private long sliceSteps = 1;
    private long sliceStartStep;
    private long sliceStartNanos;
    private int slowSlices;

    /** Leaves the time since the last slice out of account. */
    void resume(Job job) {
        sliceStartNanos = job.elapsedNanos();
    }

    /** Returns whether a single step may take longer than a grain. */
    boolean isSlow() {
        return slowSlices > 0;
    }

    void expectSlowSteps(boolean slow) {
        slowSlices = slow ? SLOW_SLICES_REMEMBERED : slowSlices;
    }

    /** Ends a slice, and returns how many steps a grain is at the present pace. */
    long measure(long steps, Job job) {
        long now = job.elapsedNanos();
        long done = Math.max(1, steps - sliceStartStep);
        long stepsPerGrain = (long) ((double) done * job.grainNanos() / Math.max(1, now - sliceStartNanos));
        slowSlices = stepsPerGrain == 0 ? SLOW_SLICES_REMEMBERED : Math.max(0, slowSlices - 1);
        stepsPerGrain = isSlow() ? 0 : stepsPerGrain;
        sliceSteps = OpenNode.clamp(stepsPerGrain, 1, Math.min(MAX_SLICE_STEPS, 2 * sliceSteps));
        sliceStartStep = steps;
        sliceStartNanos = now;
        return stepsPerGrain;
    }

    /** Returns the length of the next slice: about a grain, but at most twice the last. */
    long sliceSteps() {
        return sliceSteps;
    }
}
