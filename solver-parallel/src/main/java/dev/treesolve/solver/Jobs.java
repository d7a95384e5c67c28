package dev.treesolve.solver;

import dev.treesolve.array.Census;
import dev.treesolve.game.Game;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.proving.game.GameProver;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.task.job.Stopped;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.time.Duration;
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

    /** A function that reads or writes files. */
    interface WithFiles<A, T> {
        T apply(A argument) throws IOException;
    }

    private static final long NANOS_PER_NODE = 25;

    final int threads;
    final LongSupplier clock;

    /** The memory that the transposition tables of all the jobs share. */
    final MemoryBudget budget;

    private final long grainNanos;
    private final Scheduler scheduler;

    Jobs(@Nullable ForkJoinPool borrowed, int threads, long grainNanos, LongSupplier clock, MemoryBudget budget) {
        this.scheduler = new Scheduler(borrowed, threads, grainNanos, clock);
        this.clock = clock;
        this.budget = budget;
        this.threads = threads;
        this.grainNanos = grainNanos;
    }

    /**
     * Runs a job for a caller that blocks.
     *
     * @param scale that of the tree or game, whose ends are all that is proven if the job's time runs out
     */
    <T> T call(Supplier<Scale> scale, Options options, Function<Job, T> body) {
        return finish(open(options), body, nothingProven(scale, options));
    }

    /** Does what {@link #call(Supplier, Options, Function)} does, for a game. */
    <T> T call(Game<?, ?> game, Options options, Function<Job, T> body) {
        return call(() -> GameProver.scaleOf(game), options, body);
    }

    <T> T callWithFiles(Supplier<Scale> scale, Options options, WithFiles<Job, T> body) throws IOException {
        Function<Job, T> unchecked = job -> {
            try {
                return body.apply(job);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        try {
            return call(scale, options, unchecked);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Runs a search of a tree. One that will end within a grain stays on the calling thread, since waking another takes longer. */
    <T> T search(Tree tree, Options options, Function<Job, T> body) {
        Job job = open(options);
        if (Census.isStoredWithin(tree, grainNanos / NANOS_PER_NODE)) {
            job.keepToCaller();
        }
        return finish(job, body, nothingProven(() -> scaleOf(tree), options));
    }

    /** Returns the scale whose ends bound a tree's value. Any number may be a general game's. */
    static Scale scaleOf(Tree tree) {
        return tree instanceof GeneralTree ? Scale.INTEGERS : tree.scale();
    }

    /** Runs a job in place of one that has failed. It has what is left of that one's time, and is cancelled with it. */
    <T> T callAfter(Job failed, Game<?, ?> game, Options options, Function<Job, T> body) {
        Duration left = Duration.ofNanos(Math.max(0, options.timeoutNanos() - failed.elapsedNanos()));
        return call(game, options.withTimeout(left), job -> {
            failed.passCancellationTo(job);
            return body.apply(job);
        });
    }

    <T> T callEvenIfClosed(Game<?, ?> game, Options options, Function<Job, T> body) {
        return callEvenIfClosed(options, body, nothingProven(() -> GameProver.scaleOf(game), options));
    }

    /** Serves a solution that has outlived its solver. */
    <T> T callEvenIfClosed(Options options, Function<Job, T> body, Function<Job, SolveTimeoutException> timeout) {
        if (!scheduler.isClosed()) {
            return finish(open(options), body, timeout);
        }
        Jobs standIn = new Jobs(scheduler.borrowedPool(), threads, grainNanos, clock, budget);
        try {
            return finish(standIn.open(options), body, timeout);
        } finally {
            standIn.close();
        }
    }

    /** If anyone else completes the future, as cancelling does, the job is stopped. */
    <T> CompletableFuture<T> submit(Supplier<Scale> scale, Options options, Staged<T> staged) {
        Job job = open(options);
        JobFuture<T> future = new JobFuture<>(job);
        AtomicReference<@Nullable Supplier<T>> secondHalf = new AtomicReference<>();
        Function<Job, T> body = over -> {
            if (secondHalf.get() == null) {
                // The first half was stopped or has failed, and this throws which.
                over.await();
            }
            return Objects.requireNonNull(secondHalf.get()).get();
        };
        Supplier<T> result = () -> finish(job, body, nothingProven(scale, options));
        job.detach(() -> secondHalf.set(staged.start(job)), () -> future.settle(result));
        return future;
    }

    void close() {
        scheduler.close();
    }

    private Job open(Options options) {
        return new Job(
                scheduler,
                options.trace().isPresent() ? 1 : threads,
                options.timeoutNanos(),
                options.listener().orElse(null));
    }

    private static Function<Job, SolveTimeoutException> nothingProven(Supplier<Scale> scale, Options options) {
        return job -> Attempt.timeout(scale.get(), options, job);
    }

    private static <T> T finish(Job job, Function<Job, T> body, Function<Job, SolveTimeoutException> timeout) {
        try (job) {
            return body.apply(job);
        } catch (Stopped stopped) {
            throw switch (stopped.reason()) {
                case TIMEOUT -> timeout.apply(job);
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
