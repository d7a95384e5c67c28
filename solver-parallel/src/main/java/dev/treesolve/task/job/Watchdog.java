package dev.treesolve.task.job;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Knows a scheduler's jobs, and has the thread that keeps time for them. That thread runs no user's code, and ends when
 * idle. Each round finds its work anew from the jobs' state, so a round that fails on a full heap is simply repeated.
 *
 * <p>Threading: thread-safe.
 */
final class Watchdog {
    private static final long TICK_NANOS = 10_000_000;

    /** Visiting every job is slow when thousands wait, and is needed only after the heap was full. */
    private static final int TICKS_BETWEEN_REMINDERS = 50;

    private static final int IDLE_TICKS = 100;

    private final Scheduler scheduler;

    // Guarded by this.
    private final NavigableSet<Job> jobs =
            new TreeSet<>(Comparator.<Job>comparingLong(job -> job.deadline).thenComparingLong(job -> job.number));
    private boolean closed;
    private int idleTicks;
    private volatile @Nullable Thread thread;

    // Confined to the thread.
    private long lastTick = System.nanoTime();
    private long ticks;

    Watchdog(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    synchronized void admit(Job job) {
        if (closed) {
            throw new IllegalStateException("the solver is closed");
        }
        if (thread == null) {
            Thread fresh = new Thread(this::run, "treesolve-watchdog");
            fresh.setDaemon(true);
            fresh.start();
            thread = fresh;
        }
        idleTicks = 0;
        jobs.add(job);
        if (job.deadline - scheduler.now() < TICK_NANOS) {
            hurry();
        }
    }

    synchronized void dismiss(Job job) {
        jobs.remove(job);
    }

    /** Stops every job, and refuses new ones. */
    synchronized void close() {
        closed = true;
        for (Job job : jobs) {
            job.stop(Stopped.Cause.CLOSE);
        }
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Has the next round begin now. */
    void hurry() {
        LockSupport.unpark(thread);
    }

    private void run() {
        while (isNeeded()) {
            long pause = TICK_NANOS;
            try {
                pause = Math.min(stopLateJobs(), tickIfDue());
                scheduler.issueOwedTickets();
            } catch (VirtualMachineError full) {
                // Whoever filled the heap reports it.
            }
            LockSupport.parkNanos(this, pause);
        }
    }

    private synchronized boolean isNeeded() {
        boolean needed = !jobs.isEmpty() || (!closed && ++idleTicks < IDLE_TICKS);
        if (!needed) {
            thread = null;
        }
        return needed;
    }

    /** Returns the time until the next deadline. */
    private synchronized long stopLateJobs() {
        long now = scheduler.now();
        for (Job job : jobs) {
            if (job.deadline > now) {
                return job.deadline - now;
            }
            job.noticeStop();
        }
        return Long.MAX_VALUE;
    }

    /** Returns the time until the next tick. */
    private long tickIfDue() {
        if (System.nanoTime() - lastTick >= TICK_NANOS) {
            lastTick = System.nanoTime();
            scheduler.tick();
            if (++ticks % TICKS_BETWEEN_REMINDERS == 0) {
                remindAll();
            }
        }
        return lastTick + TICK_NANOS - System.nanoTime();
    }

    /** Repeats whatever a full heap may have cut short. */
    private synchronized void remindAll() {
        if (closed) {
            close();
        }
        for (Job job : jobs) {
            job.waiter.remind();
        }
        scheduler.replaceLostTicket();
    }
}
