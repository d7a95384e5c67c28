package dev.treesolve.task.job;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads that run users' listeners and complete futures, which a worker must never wait for. One is enough for any
 * number of jobs, until a slow listener or dependent stage holds it up. Others are then added, and leave when idle.
 *
 * <p>Threading: thread-safe, but {@link #growIfHeldUp} is for the {@link Watchdog}.
 */
final class CallbackThreads extends ThreadPoolExecutor {
    /** A thread that is not asleep may be reading a socket, or only short of a core, so it gets this many ticks. */
    private static final int TICKS_WHILE_AWAKE = 10;

    private final Set<Thread> busy = ConcurrentHashMap.newKeySet();
    private long completedAtLastTick;
    private int stalledTicks;

    CallbackThreads() {
        super(1, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), CallbackThreads::newThread);
        allowCoreThreadTimeOut(true);
    }

    /** Has a waiter answer, unless memory or threads have run out. The watchdog then offers it again. */
    void offer(Waiter waiter) {
        try {
            execute(waiter);
        } catch (OutOfMemoryError full) {
            // The waiter's flag is still set.
        }
    }

    /** Doubles the threads while callbacks wait behind others that take about a tick, or longer. */
    void growIfHeldUp() {
        long completed = getCompletedTaskCount();
        int threads = getPoolSize();
        boolean stalled = !getQueue().isEmpty() && busy.size() == threads && completed - completedAtLastTick <= threads;
        completedAtLastTick = completed;
        stalledTicks = stalled ? stalledTicks + 1 : 0;
        boolean heldUp = stalled && (stalledTicks >= TICKS_WHILE_AWAKE || allAreAsleep());
        int wanted = heldUp ? Math.max(1, 2 * threads) : 1;
        if (wanted != getCorePoolSize()) {
            setCorePoolSize(wanted);
        }
    }

    @Override
    protected void beforeExecute(Thread thread, Runnable waiter) {
        busy.add(thread);
    }

    @Override
    protected void afterExecute(Runnable waiter, @Nullable Throwable thrown) {
        busy.remove(Thread.currentThread());
    }

    private boolean allAreAsleep() {
        return busy.stream()
                .map(Thread::getState)
                .allMatch(state -> state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING);
    }

    private static Thread newThread(Runnable body) {
        Thread thread = new Thread(body, "treesolve-callbacks");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler(Scheduler::threadDied);
        return thread;
    }
}
