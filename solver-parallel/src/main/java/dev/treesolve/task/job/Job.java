package dev.treesolve.task.job;

import dev.treesolve.array.Workers;
import dev.treesolve.solver.Progress;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call on a solver: its tasks, its deadline, and the flag that stops them. A job has no thread of its own. Whatever
 * must not hold up a task, such as telling a listener or saving a checkpoint, is left to its {@link Waiter}.
 *
 * <p>Threading: {@link #await} and {@link #close} are for the waiter. The rest is for any thread.
 */
public final class Job implements Workers, AutoCloseable {
    static final long TURN_NANOS = 5_000_000;

    private static final long GIVING_WAY_NANOS = 1_000_000;

    /** Loaded now, while there is memory to load it with. */
    private static final Stopped.Cause FAILURE = Stopped.Cause.FAILURE;

    final long number;
    final Waiter waiter;

    /** When the time is up, by the scheduler's clock. */
    final long deadline;

    /** Whatever thread runs the user's code borrows this, so that the code finds the same services and resources. */
    final @Nullable ClassLoader callersLoader = Thread.currentThread().getContextClassLoader();

    // Kept by the scheduler's queue.
    final AtomicInteger waitingTasks = new AtomicInteger();
    long servedNanos;

    private final Scheduler scheduler;
    private final int threads;
    private final @Nullable ProgressChannel progress;
    private final long started;
    private final AtomicInteger unfinishedTasks = new AtomicInteger();
    private final AtomicInteger runningTasks = new AtomicInteger();
    private final LongAdder leavesRead = new LongAdder();
    private final List<Chore> chores = new CopyOnWriteArrayList<>();
    private final List<Runnable> cleanUps = new CopyOnWriteArrayList<>();
    private final CompletableFuture<@Nullable Void> cancelled = new CompletableFuture<>();
    private @Nullable Queue<Task> callersTasks;
    private boolean halted;
    private volatile long lastGaveWay;
    private volatile @Nullable Throwable failure;
    private volatile Stopped.@Nullable Cause stopped;

    /** Starts the clock of a job whose waiter is the calling thread, until {@link #detach}. */
    public Job(Scheduler scheduler, int threads, long timeoutNanos, @Nullable Consumer<Progress> listener) {
        this.scheduler = scheduler;
        this.threads = threads;
        this.progress = listener == null ? null : new ProgressChannel(listener);
        this.number = scheduler.jobNumbers.incrementAndGet();
        this.waiter = new Waiter(scheduler);
        this.started = scheduler.now();
        this.deadline = started + Math.min(timeoutNanos, Long.MAX_VALUE - started);
        scheduler.watchdog.admit(this);
    }

    @Override
    public int threads() {
        return callersTasks == null ? threads : 1;
    }

    /** Returns the least work that is worth sharing between threads. */
    public long grainNanos() {
        return scheduler.grainNanos;
    }

    /** Returns the time since the job began. This is the only clock that its tasks may read, so that a test can set it. */
    public long elapsedNanos() {
        return scheduler.now() - started;
    }

    /** Returns whether another job, or another user of the pool, is waiting for a thread. */
    public boolean othersAreWaiting() {
        return scheduler.othersAreWaiting(this);
    }

    /** Returns whether a task that got its thread at some {@link #elapsedNanos} should now let another job have it. */
    public boolean isTurnOver(long turnStart) {
        return elapsedNanos() - turnStart >= TURN_NANOS && othersAreWaiting();
    }

    public boolean isStopped() {
        return stopped != null;
    }

    public void stop(Stopped.Cause cause) {
        synchronized (this) {
            if (stopped == null) {
                stopped = cause;
            }
        }
        if (cause == Stopped.Cause.CANCEL) {
            cancelled.complete(null);
        }
        waiter.wake();
    }

    public void passCancellationTo(Job successor) {
        CompletableFuture<Void> unused = cancelled.thenRun(() -> successor.stop(Stopped.Cause.CANCEL));
    }

    /** Stops the job with an exception, unless it has one. A blocking job can do this with a full heap. */
    public void fail(Throwable thrown) {
        synchronized (this) {
            // A Stopped only unwinds a task, and its cause is on record already.
            if (failure == null && !(thrown instanceof Stopped)) {
                failure = thrown;
            }
        }
        stop(FAILURE);
    }

    /** Stops the job now if its caller was interrupted or its time is up, so that no task need start first. */
    public void noticeStop() {
        if (isStopped()) {
            return;
        }
        if (waiter.isCallingThread() && Thread.currentThread().isInterrupted()) {
            stop(Stopped.Cause.INTERRUPT);
        } else if (deadline != Long.MAX_VALUE && scheduler.now() >= deadline) {
            stop(Stopped.Cause.TIMEOUT);
        }
    }

    /** Has {@link #await} run all tasks on the calling thread. That is for work that takes less time than waking another. */
    public void keepToCaller() {
        callersTasks = new ArrayDeque<>(1);
    }

    public void fork(Task task) {
        if (callersTasks != null) {
            callersTasks.add(task);
            return;
        }
        unfinishedTasks.incrementAndGet();
        scheduler.submit(task);
    }

    /** Keeps the job from ending while it has no task, until one of its tasks runs what this returns. */
    public Runnable hold() {
        unfinishedTasks.incrementAndGet();
        return unfinishedTasks::decrementAndGet;
    }

    /** Has the waiter do something again and again while the job runs. */
    public void every(long periodNanos, Runnable chore) {
        chores.add(new Chore(scheduler, periodNanos, chore));
    }

    public void onClose(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    /**
     * Lets the calling thread go. A task runs {@code start}, and a callback thread runs {@code end} once {@link #await} has
     * nothing left to wait for.
     */
    public void detach(Runnable start, Runnable end) {
        unfinishedTasks.incrementAndGet();
        waiter.handOver(() -> {
            ClassLoader own = Task.useLoader(callersLoader);
            attend();
            boolean quiet = isQuiet();
            if (quiet) {
                end.run();
            }
            Task.useLoader(own);
            return quiet;
        });
        noticeStop();
        scheduler.submit(new Task(this) {
            @Override
            protected boolean takeTurn() {
                start.run();
                return false;
            }
        });
    }

    /** Waits until no task runs or will run. Then throws what a task threw, or {@link Stopped} if the job was. */
    public void await() {
        while (callersTasks != null && !callersTasks.isEmpty()) {
            Task task = callersTasks.remove();
            if (task.compute()) {
                callersTasks.add(task);
            }
        }
        boolean interrupted = false;
        while (!isQuiet()) {
            try {
                waiter.sleep(Long.MAX_VALUE, this::isQuiet);
                attend();
            } catch (OutOfMemoryError full) {
                // The tasks still hold the memory and the user's tree, so they must be waited for all the same.
                fail(full);
            }
            // An interrupted thread cannot sleep, so its flag is held back until the tasks have stopped.
            interrupted |= isStopped() && Thread.interrupted();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        checkRunning();
    }

    @Override
    public void close() {
        scheduler.watchdog.dismiss(this);
        cleanUps.forEach(Runnable::run);
    }

    @Override
    public void forEach(long count, Supplier<LongConsumer> bodies) {
        AtomicLong next = new AtomicLong();
        for (long task = 0; task < Math.min(count, threads); task++) {
            fork(new LoopTask(this, next, count, bodies));
        }
        await();
    }

    @Override
    public void begin(String stage, double work) {
        if (progress != null) {
            progress.begin(stage, work);
        }
        advance(0);
    }

    @Override
    public void begin(String stage, DoubleSupplier fraction) {
        if (progress != null) {
            progress.begin(stage, fraction);
        }
    }

    @Override
    public void advance(long work) {
        report(work);
        if (waiter.isCallingThread()) {
            attend();
            await();
        } else if (isTurnOver(lastGaveWay)) {
            // A loop's item cannot be left half done, but while its thread rests the pool lets a spare one work.
            waiter.sleep(GIVING_WAY_NANOS, () -> false);
            lastGaveWay = elapsedNanos();
        }
        checkRunning();
    }

    /** Adds what has been proven to each later report. The waiter asks for it. */
    public void reportBounds(Supplier<Progress.Bounds> proven) {
        if (progress != null) {
            progress.reportBounds(proven);
        }
    }

    /** Reports finished work, whether or not the job was stopped. */
    public void report(long work) {
        noticeStop();
        if (progress != null && progress.add(work, elapsedNanos()) && !waiter.isCallingThread()) {
            waiter.wake();
        }
    }

    /** Reports work that has read leaves. */
    public void reportLeaves(long leaves) {
        leavesRead.add(leaves);
        report(leaves);
    }

    /** Returns the leaves that all of this job's searches have read so far. */
    public long leavesRead() {
        return leavesRead.sum();
    }

    @Override
    public void checkRunning() {
        Stopped.Cause cause = stopped;
        if (cause != null) {
            throw new Stopped(cause);
        }
    }

    /** A turn is counted before it reads the flag, so the waiter either sees it running or has stopped it in time. */
    void beginTurn() {
        runningTasks.incrementAndGet();
    }

    void endTurn(boolean needsAnother) {
        int running = runningTasks.decrementAndGet();
        if ((!needsAnother && unfinishedTasks.decrementAndGet() == 0) || (running == 0 && isStopped())) {
            waiter.wake();
        }
    }

    void wakeIfChoreIsDue() {
        for (Chore chore : chores) {
            if (chore.isDue()) {
                waiter.wake();
            }
        }
    }

    /** After a stop, tasks that are still queued will do nothing, so there is no need to wait for their turn. */
    private boolean isQuiet() {
        halted |= isStopped() && runningTasks.get() == 0;
        return halted || unfinishedTasks.get() == 0;
    }

    private void attend() {
        noticeStop();
        try {
            for (int index = 0; index < chores.size() && !isStopped(); index++) {
                chores.get(index).runIfDue();
            }
            if (progress != null && !isStopped()) {
                progress.deliver();
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }
}
