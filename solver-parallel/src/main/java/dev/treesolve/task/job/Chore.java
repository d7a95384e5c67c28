package dev.treesolve.task.job;

/**
 * Something that a job's waiter does again and again, such as saving a checkpoint.
 *
 * <p>Threading: any thread may ask whether it is due.
 */
final class Chore {
    private final Scheduler scheduler;
    private final long periodNanos;
    private final Runnable body;
    private volatile long due;

    Chore(Scheduler scheduler, long periodNanos, Runnable body) {
        this.scheduler = scheduler;
        this.periodNanos = periodNanos;
        this.body = body;
        this.due = scheduler.now() + periodNanos;
    }

    boolean isDue() {
        return due <= scheduler.now();
    }

    /** A chore that takes long, such as a huge checkpoint, gets at most a tenth of the time. */
    void runIfDue() {
        if (isDue()) {
            long start = scheduler.now();
            due = start + periodNanos;
            body.run();
            due = start + Math.max(periodNanos, 10 * (scheduler.now() - start));
        }
    }
}
