package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.Checkpoint;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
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
    final Jobs jobs;
    final Options options;
    final P problem;
    private final Job job;
    private final Attempt attempt;

    /**
     * Starts the search.
     *
     * @param atLeast the threshold, or null to find the exact value
     */
    Solving(Function<Plan, P> problems, @Nullable Value atLeast, Options options, Jobs jobs, Job job) {
        this.jobs = jobs;
        this.options = options;
        this.job = job;
        Checkpoint checkpoint = options.checkpoint()
                .map(file -> new Checkpoint(file, options.checkpointVersion()))
                .orElse(null);
        this.problem =
                problems.apply(Checkpoint.plan(checkpoint, options.algorithm().orElse(null), options.seed()));
        Search search = new ParallelSearch(problem, List.of(), job);
        this.attempt = new Attempt(problem, search, atLeast, checkpoint, job);
    }

    /** Returns the timeout of a job that has proven nothing of a tree. */
    static Jobs.Timeout nothingProven(Tree tree, Options options) {
        return nothingProven(tree::scale, options);
    }

    static Jobs.Timeout nothingProven(Game<?, ?> game, Options options) {
        return nothingProven(
                () -> Trail.guard(List.of(), game::hasMargins) ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS, options);
    }

    static Jobs.Timeout nothingProven(Supplier<Scale> scales, Options options) {
        return job -> {
            boolean hasScores = scales.get().kind() == Scale.Kind.SCORE;
            return new SolveTimeoutException(
                    hasScores ? Value.NEGATIVE_INFINITY : Value.of(-1),
                    hasScores ? Value.POSITIVE_INFINITY : Value.of(1),
                    effort(options.plan(), job.leavesRead(), 0, job));
        };
    }

    static SolveTimeoutException timeout(
            Problem problem, Valuation.Standing proven, Job job, List<? extends Move<?>> finished) {
        int move = proven.bestMove();
        return new SolveTimeoutException(
                        proven.lowerBound(),
                        proven.upperBound(),
                        move < 0 ? OptionalInt.empty() : OptionalInt.of(problem.userIndex(move)),
                        Optional.ofNullable(move < 0 ? null : problem.label(move)),
                        effort(problem.plan(), proven.leavesRead(), proven.tasksCancelled(), job))
                .withFinished(finished);
    }

    /** Waits for the search, and returns its solved standing. */
    Valuation.Standing await() {
        Valuation.Standing standing = attempt.await();
        if (!standing.solved()) {
            throw timeout(problem, standing, job, List.of());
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
