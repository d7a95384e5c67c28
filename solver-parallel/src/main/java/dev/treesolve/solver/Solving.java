package dev.treesolve.solver;

import dev.treesolve.search.Attempt;
import dev.treesolve.search.Checkpoint;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One solve of a tree or a game: turns options into an {@link Attempt}, and its end into a standing or a timeout.
 *
 * <p>Threading: made by one thread, and then for the job's waiter.
 */
final class Solving<P extends Problem> {
    final P problem;
    private final Job job;
    private final Attempt attempt;

    /**
     * Starts the search.
     *
     * @param atLeast the threshold, or null to find the exact value
     */
    Solving(Function<Plan, P> problems, @Nullable Value atLeast, Options options, Job job, long grainNanos) {
        this.job = job;
        Checkpoint checkpoint = options.checkpoint()
                .map(file -> new Checkpoint(file, options.checkpointOrigin()))
                .orElse(null);
        this.problem = problems.apply(Checkpoint.plan(checkpoint, options.algorithm, options.seed()));
        Search search = new ParallelSearch(problem, List.of(), job, grainNanos);
        this.attempt = new Attempt(problem, search, atLeast, checkpoint, options.boundsListener, job);
    }

    /** Returns the timeout of a job that has proven nothing. */
    static Jobs.Timeout nothingProven(Supplier<Scale> scales, Options options) {
        return job -> {
            boolean hasScores = scales.get().kind() == Scale.Kind.SCORE;
            return new SolveTimeoutException(
                    hasScores ? Value.NEGATIVE_INFINITY : Value.of(-1),
                    hasScores ? Value.POSITIVE_INFINITY : Value.of(1),
                    effort(options.plan(), job.leavesRead(), 0, job));
        };
    }

    static SolveTimeoutException timeout(Problem problem, Valuation.Standing proven, Job job) {
        int move = proven.bestMove();
        return new SolveTimeoutException(
                proven.lowerBound(),
                proven.upperBound(),
                move < 0 ? OptionalInt.empty() : OptionalInt.of(problem.userIndex(move)),
                Optional.ofNullable(move < 0 ? null : problem.label(move)),
                effort(problem.plan(), proven.leavesRead(), proven.tasksCancelled(), job));
    }

    /** Waits for the search, and returns its solved standing. */
    Valuation.Standing await() {
        Valuation.Standing standing = attempt.await();
        if (!standing.solved()) {
            throw timeout(problem, standing, job);
        }
        return standing;
    }

    /** Waits for the answer to the threshold. */
    <M> Decision<M> decide(Function<Integer, M> moves) {
        Valuation.Standing solved = await();
        return new Decision<>(
                attempt.holds(solved), attempt.securingMove(solved).map(moves), effort(solved));
    }

    Effort effort(Valuation.Standing standing) {
        return effort(problem.plan(), standing.leavesRead(), standing.tasksCancelled(), job);
    }

    private static Effort effort(Plan plan, long leavesRead, long tasksCancelled, Job job) {
        return new Effort(
                Algorithm.valueOf(plan.method().name()),
                plan.seed(),
                leavesRead,
                tasksCancelled,
                Duration.ofNanos(job.elapsedNanos()));
    }
}
