package dev.treesolve.task.job;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares a ForkJoinPool fairly between jobs. Left alone, a pool's thread keeps going back to the queues of the same few
 * callers, so what the pool is given is only a <em>ticket</em>: leave to run whichever task the {@link TurnQueue} picks.
 *
 * <p>Threading: thread-safe.
 */
public final class Scheduler {
    /** The usual grain: the least work that is worth sharing between threads. */
    public static final long GRAIN_NANOS = 100_000;

    final long grainNanos;
    final Watchdog watchdog = new Watchdog(this);
    final CallbackThreads callbacks = new CallbackThreads();
    final AtomicLong jobNumbers = new AtomicLong();

    private final ForkJoinPool pool;
    private final boolean ownsPool;
    private final LongSupplier clock;
    private final long origin;
    private final Runnable ticket = this::runNext;
    private final AtomicInteger owedTickets = new AtomicInteger();
    private final Set<Task> running = ConcurrentHashMap.newKeySet();
    private final TurnQueue queue = new TurnQueue();

    /** Uses a borrowed pool, or else one of its own with so many threads. */
    public Scheduler(@Nullable ForkJoinPool borrowed, int threads) {
        this(borrowed, threads, GRAIN_NANOS, System::nanoTime);
    }

    /** @param clock gives the nanoseconds by which jobs measure their turns, grains and deadlines */
    public Scheduler(@Nullable ForkJoinPool borrowed, int threads, long grainNanos, LongSupplier clock) {
        this.grainNanos = grainNanos;
        this.ownsPool = borrowed == null;
        this.pool = borrowed != null
                ? borrowed
                : new ForkJoinPool(
                        threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, Scheduler::threadDied, false);
        this.clock = clock;
        this.origin = clock.getAsLong();
    }

    /** Stops every job without waiting for it, refuses new ones, and lets the threads of our own pool end. */
    public void close() {
        watchdog.close();
        if (ownsPool) {
            pool.shutdown();
        }
    }

    public boolean isClosed() {
        return watchdog.isClosed();
    }

    /** Returns the pool if it is borrowed and can still be used. */
    public @Nullable ForkJoinPool borrowedPool() {
        return ownsPool || pool.isShutdown() ? null : pool;
    }

    /** Returns the nanoseconds since this scheduler was made. */
    long now() {
        return clock.getAsLong() - origin;
    }

    void submit(Task task) {
        try {
            queue.add(task);
            pool.execute(ticket);
        } catch (RuntimeException | Error refused) {
            if (pool.isShutdown()) {
                task.job.stop(Stopped.Cause.CLOSE);
            } else {
                task.job.fail(refused);
            }
            // The task may be in the queue, where it would use up another's ticket.
            owedTickets.incrementAndGet();
        }
    }

    /** Returns whether a task that is not this job's is waiting for a thread. */
    boolean othersAreWaiting(Job job) {
        int ours = queue.size;
        return pool.getActiveThreadCount() >= pool.getParallelism()
                && (ours > job.waitingTasks.get() || (!ownsPool && ours == 0 && pool.hasQueuedSubmissions()));
    }

    boolean isCurrent() {
        return pool.equals(ForkJoinTask.getPool());
    }

    /** The watchdog does this, since a ticket from the pool's own thread would go ahead of a borrowed pool's other tasks. */
    void issueOwedTickets() {
        try {
            for (; owedTickets.get() > 0; owedTickets.decrementAndGet()) {
                pool.execute(ticket);
            }
        } catch (RejectedExecutionException refused) {
            // A pool that is only full is tried again. If it was shut down, the next tick ends its jobs.
        }
    }

    /** A pool's thread that dies of a full heap may take a ticket with it. A ticket too many does nothing. */
    void replaceLostTicket() {
        if (queue.size > 0 && !pool.hasQueuedSubmissions()) {
            owedTickets.incrementAndGet();
        }
    }

    /** Visits only the tasks that have a thread, so jobs that wait for their turn cost nothing. */
    void tick() {
        for (Task task : running) {
            task.nudge();
            task.job.wakeIfChoreIsDue();
        }
        callbacks.growIfHeldUp();
        if (pool.isShutdown()) {
            watchdog.close();
        }
    }

    /** A thread that dies of a full heap is replaced, and the job that filled the heap reports it. */
    static void threadDied(Thread thread, Throwable cause) {
        if (!(cause instanceof OutOfMemoryError)) {
            thread.getThreadGroup().uncaughtException(thread, cause);
        }
    }

    private void runNext() {
        TurnQueue.Entry entry = queue.poll();
        if (entry == null) {
            return;
        }
        Task task = entry.task;
        boolean more = false;
        task.job.beginTurn();
        try {
            long start = now();
            running.add(task);
            more = task.invoke();
            running.remove(task);
            queue.charge(entry, now() - start);
            if (more) {
                task.reinitialize();
                queue.add(task);
                owedTickets.incrementAndGet();
                watchdog.hurry();
            }
        } catch (OutOfMemoryError full) {
            running.remove(task);
            task.job.fail(full);
        } finally {
            task.job.endTurn(more);
        }
    }
}
