package dev.treesolve.solver;

import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Stopped;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * The future of a job, which stops the job if anyone else completes it. It does so first, because completing runs the
 * user's dependent stages, and those may block.
 *
 * <p>Threading: thread-safe.
 */
final class JobFuture<T> extends CompletableFuture<T> {
    private static final long NANOS_BETWEEN_TRIES = 10_000_000;

    private final Job job;
    private volatile boolean abandoned;

    JobFuture(Job job) {
        this.job = job;
        // This covers completeAsync and the obtrude methods, which call none of those below.
        CompletableFuture<T> unused = whenComplete((result, failure) -> abandon());
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        abandon();
        return super.cancel(mayInterruptIfRunning);
    }

    @Override
    public boolean complete(T value) {
        abandon();
        return super.complete(value);
    }

    @Override
    public boolean completeExceptionally(Throwable failure) {
        abandon();
        return super.completeExceptionally(failure);
    }

    /** Completes this with the job's own result or failure, unless someone else is completing it. */
    void settle(Supplier<T> result) {
        try {
            super.complete(result.get());
        } catch (Throwable failure) {
            while (!abandoned && !isDone()) {
                try {
                    super.completeExceptionally(failure);
                } catch (VirtualMachineError full) {
                    // Even failing needs a little memory.
                    LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
                }
            }
        }
    }

    private void abandon() {
        abandoned = true;
        job.stop(Stopped.Cause.CANCEL);
    }
}
