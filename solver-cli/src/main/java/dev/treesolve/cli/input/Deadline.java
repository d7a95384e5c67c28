package dev.treesolve.cli.input;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One {@code --timeout}, shared by every step of a command. It runs from the moment that it is made.
 *
 * <p>Threading: immutable.
 */
public final class Deadline {
    private final long start = System.nanoTime();
    private final @Nullable Duration timeout;

    public Deadline(@Nullable Duration timeout) {
        this.timeout = timeout;
    }

    /** Returns the options with the time that is left, unless their own timeout is shorter. */
    public Options limit(Options options) {
        if (timeout == null) {
            return options;
        }
        Duration left = leftOf(timeout);
        return options.withTimeout(
                options.timeout().filter(own -> own.compareTo(left) < 0).orElse(left));
    }

    /** Returns one step's effort with the time of all the steps so far. */
    public Effort total(Effort step) {
        return effort(step.algorithm(), step.seed(), step.leavesRead(), step.tasksCancelled());
    }

    /** Returns an effort that has taken all the time so far. */
    public Effort effort(Algorithm algorithm, long seed, long leavesRead, long tasksCancelled) {
        return new Effort(algorithm, seed, leavesRead, tasksCancelled, Duration.ofNanos(System.nanoTime() - start));
    }

    /**
     * Runs a step that watches no clock. Nothing can wake a read from a silent pipe, so the step gets a thread of its
     * own, which is left behind when the time runs out. The step must therefore write nothing.
     *
     * @throws SolveTimeoutException with nothing proven, if the time runs out
     */
    public <T> T await(Supplier<T> step) {
        if (timeout == null) {
            return step.get();
        }
        FutureTask<T> task = new FutureTask<>(step::get);
        Thread thread = new Thread(task, "treesolve-timed-step");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(leftOf(timeout).toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new SolveTimeoutException(
                    Value.NEGATIVE_INFINITY, Value.POSITIVE_INFINITY, effort(Algorithm.AUTO, 0, 0, 0));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            throw e.getCause() instanceof Error error ? error : new AssertionError(e);
        } finally {
            task.cancel(true);
        }
    }

    private Duration leftOf(Duration whole) {
        Duration left = whole.minusNanos(System.nanoTime() - start);
        return left.isNegative() ? Duration.ZERO : left;
    }
}
