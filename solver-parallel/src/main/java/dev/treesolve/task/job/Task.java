package dev.treesolve.task.job;

import java.util.concurrent.RecursiveTask;
import org.jspecify.annotations.Nullable;

/**
 * A share of a job's work, done in turns so that other jobs get theirs. Tasks never join each other, so they cannot
 * block a pool or be made to run another job's work. A turn's result is whether the task needs another.
 *
 * <p>Threading: one thread at a time runs a turn, and sees all that the turn before it did.
 */
@SuppressWarnings("serial") // Every ForkJoinTask is Serializable, but ours never leave their JVM.
public abstract class Task extends RecursiveTask<Boolean> {
    protected final Job job;

    protected Task(Job job) {
        this.job = job;
    }

    /** Works until the task is done, or else until {@link Job#isTurnOver}, and then returns true. */
    protected abstract boolean takeTurn();

    /** Asks a running task to look up from its work soon. The watchdog calls this every few milliseconds. */
    protected void nudge() {}

    @Override
    protected final Boolean compute() {
        ClassLoader own = useLoader(job.callersLoader);
        try {
            return !job.isStopped() && takeTurn();
        } catch (Throwable thrown) {
            job.fail(thrown);
            return false;
        } finally {
            useLoader(own);
        }
    }

    /** Sets the current thread's context class loader, and returns the one that it had. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable ClassLoader useLoader(@Nullable ClassLoader loader) {
        ClassLoader former = Thread.currentThread().getContextClassLoader();
        if (former != loader) {
            Thread.currentThread().setContextClassLoader(loader);
        }
        return former;
    }
}
