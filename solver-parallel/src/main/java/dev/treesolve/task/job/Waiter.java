package dev.treesolve.task.job;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Whoever waits for a job, and does what its tasks must not be held up by: the blocked caller, or for a future one of
 * the {@link CallbackThreads}. A wake-up is a flag that stays set until it is answered, so a full heap can delay one but
 * never lose it.
 *
 * <p>Threading: thread-safe. One callback thread at a time answers, and sees all that the one before it did.
 */
final class Waiter implements Runnable {
    private final Thread caller = Thread.currentThread();
    private final Scheduler scheduler;

    /** For a future, answers a wake-up, and returns whether the job is over. */
    private volatile @Nullable BooleanSupplier callback;

    // Guarded by this.
    private boolean woken;
    private boolean answering;

    Waiter(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Lets the caller go. From now on a callback thread answers each wake-up. */
    void handOver(BooleanSupplier answer) {
        callback = answer;
        remind();
    }

    boolean isCallingThread() {
        return callback == null && caller.equals(Thread.currentThread());
    }

    synchronized void wake() {
        if (!woken) {
            woken = true;
            remind();
        }
    }

    /** Passes on a wake-up that has not been answered. To do so twice is harmless. */
    synchronized void remind() {
        if (woken && callback == null) {
            LockSupport.unpark(caller);
        } else if (woken && !answering) {
            scheduler.callbacks.offer(this);
        }
    }

    @Override
    public void run() {
        BooleanSupplier answer = callback;
        boolean mine = beginAnswering();
        while (mine && answer != null && !answer.getAsBoolean()) {
            mine = goOnAnswering();
        }
    }

    /**
     * Parks the current thread. A user's leaf may start a job on its own solver, and the pool must then replace the
     * thread that waits, or deadlock.
     */
    void sleep(long nanos, BooleanSupplier isOver) {
        if (!scheduler.isCurrent()) {
            park(nanos);
            return;
        }
        try {
            ForkJoinPool.managedBlock(new ForkJoinPool.ManagedBlocker() {
                @Override
                public boolean block() {
                    park(nanos);
                    return true;
                }

                @Override
                public boolean isReleasable() {
                    return isOver.getAsBoolean();
                }
            });
        } catch (InterruptedException poolIsStopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** The caller looks at the flag first, since a listener that blocked may have used up its permit to run. */
    private void park(long nanos) {
        if (!(isCallingThread() && takeWakeUp())) {
            LockSupport.parkNanos(this, nanos);
        }
    }

    private synchronized boolean takeWakeUp() {
        boolean wasWoken = woken;
        woken = false;
        return wasWoken;
    }

    private synchronized boolean beginAnswering() {
        return !answering && goOnAnswering();
    }

    private synchronized boolean goOnAnswering() {
        answering = takeWakeUp();
        return answering;
    }
}
