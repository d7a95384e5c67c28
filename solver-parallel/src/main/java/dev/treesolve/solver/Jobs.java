package dev.treesolve.solver;

import dev.treesolve.array.Census;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.task.job.Stopped;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solver's jobs, for a caller that blocks or behind a future, and turns the ways in which a job can stop into
 * the exceptions that users see.
 *
 * <p>Threading: thread-safe.
 */
final class Jobs {
    /** A job in two halves, so that no thread need wait between them. */
    interface Staged<T> {
        /** Forks the work, and returns what waits for it and gives the result. */
        Supplier<T> start(Job job);
    }

    /** Returns what to throw for a timeout that the job itself did not explain. */
    interface Timeout {
        SolveTimeoutException of(Job job);
    }

    /** A job that reads or writes files. */
    interface WithFiles<T> {
        T apply(Job job) throws IOException;
    }

    private static final long NANOS_PER_NODE = 25;

    final int threads;
    final LongSupplier clock;
    private final long grainNanos;
    private final Scheduler scheduler;

    Jobs(@Nullable ForkJoinPool borrowed, int threads, long grainNanos, LongSupplier clock) {
        this.scheduler = new Scheduler(borrowed, threads, grainNanos, clock);
        this.clock = clock;
        this.threads = threads;
        this.grainNanos = grainNanos;
    }

    <T> T call(Options options, Function<Job, T> body, Timeout timeout) {
        return finish(open(options), body, timeout);
    }

    <T> T callWithFiles(Options options, WithFiles<T> body, Timeout timeout) throws IOException {
        Function<Job, T> unchecked = job -> {
            try {
                return body.apply(job);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        try {
            return call(options, unchecked, timeout);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    <T> T callStaged(Options options, Staged<T> staged, Timeout timeout) {
        return call(options, job -> staged.start(job).get(), timeout);
    }

    /** Does the same for a search of a tree, which if it will end within a grain is not worth waking a thread for. */
    <T> T search(Tree tree, Options options, Staged<T> staged, Timeout timeout) {
        Job job = open(options);
        if (Census.isStoredWithin(tree, grainNanos / NANOS_PER_NODE)) {
            job.keepToCaller();
        }
        return finish(job, own -> staged.start(own).get(), timeout);
    }

    /** Serves a solution that has outlived its solver. */
    <T> T callEvenIfClosed(Options options, Function<Job, T> body, Timeout timeout) {
        if (!scheduler.isClosed()) {
            return call(options, body, timeout);
        }
        Jobs standIn = new Jobs(scheduler.borrowedPool(), threads, grainNanos, clock);
        try {
            return standIn.call(options, body, timeout);
        } finally {
            standIn.close();
        }
    }

    /** If anyone else completes the future, as cancelling does, the job is stopped. */
    <T> CompletableFuture<T> submit(Options options, Staged<T> staged, Timeout timeout) {
        Job job = open(options);
        JobFuture<T> future = new JobFuture<>(job);
        AtomicReference<@Nullable Supplier<T>> secondHalf = new AtomicReference<>();
        Function<Job, T> body = over -> resultOf(over, secondHalf.get());
        Supplier<T> result = () -> finish(job, body, timeout);
        job.detach(() -> secondHalf.set(staged.start(job)), () -> future.settle(result));
        return future;
    }

    void close() {
        scheduler.close();
    }

    /** A job whose first half did not end was stopped or has failed, and waiting for it says which. */
    private static <T> T resultOf(Job job, @Nullable Supplier<T> secondHalf) {
        if (secondHalf == null) {
            job.await();
        }
        return Objects.requireNonNull(secondHalf).get();
    }

    private Job open(Options options) {
        return new Job(
                scheduler, threads, options.timeoutNanos(), options.listener().orElse(null));
    }

    private static <T> T finish(Job job, Function<Job, T> body, Timeout timeout) {
        try (job) {
            return body.apply(job);
        } catch (Stopped stopped) {
            throw switch (stopped.reason()) {
                case TIMEOUT -> timeout.of(job);
                case INTERRUPT -> interrupted();
                case CANCEL -> new CancellationException("the future was cancelled");
                case CLOSE, FAILURE -> new CancellationException("the solver was closed");
            };
        } catch (UncheckedIOException e) {
            // A file's channel may notice the interrupt before the job does.
            throw e.getCause() instanceof ClosedByInterruptException ? interrupted() : e;
        }
    }

    private static CancellationException interrupted() {
        return new CancellationException("the calling thread was interrupted");
    }
}
