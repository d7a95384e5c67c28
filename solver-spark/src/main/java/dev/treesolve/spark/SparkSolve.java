package dev.treesolve.spark;

import dev.treesolve.remote.RemoteSource;
import dev.treesolve.remote.pieces.PieceSearch;
import dev.treesolve.retrograde.Tally;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.Checkpoint;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/**
 * One solve on Spark: the local engine's loop of passes, over a search that ships its pieces.
 *
 * <p>Threading: for the thread that waits for the job.
 */
final class SparkSolve {
    private final Job job;
    private final Problem problem;
    private final Attempt attempt;

    /**
     * Starts the search.
     *
     * @param atLeast the threshold, or null to find the exact value
     */
    SparkSolve(
            JavaSparkContext spark,
            RemoteSource remote,
            @Nullable Value atLeast,
            Options options,
            Job job,
            LongAdder tasksStarted) {
        Checkpoint checkpoint = options.checkpoint()
                .map(file -> new Checkpoint(file, options.checkpointVersion()))
                .orElse(null);
        Plan plan = Checkpoint.plan(checkpoint, options.algorithm().orElse(null), options.seed());
        RemoteProblem source =
                new RemoteProblem(remote.recipe(), plan, options.isWeak() || atLeast != null, UUID.randomUUID());
        this.job = job;
        this.problem = source.problemOf(remote.local());
        Search search =
                new PieceSearch(problem, job, new SparkTransport(spark, source, problem.fingerprint(), tasksStarted));
        this.attempt = new Attempt(problem, search, atLeast, checkpoint, job);
    }

    ClusterSolution solution() {
        Valuation.Standing solved = await();
        Value value = problem.value(solved.rank());
        int move = solved.bestMove();
        Tally colours = solved.colours();
        return new ClusterSolution(
                value,
                problem.scale().outcome(solved.rank()),
                move < 0
                        ? Optional.empty()
                        : Optional.of(new Move<>(
                                problem.userIndex(move),
                                problem.userIndex(move),
                                problem.label(move),
                                value,
                                OptionalInt.empty())),
                problem.remoteness(solved.rank()),
                problem.plan().prunes()
                        ? Optional.empty()
                        : Optional.of(new ColourCounts(colours.first(), colours.second(), colours.draw())),
                effort(solved));
    }

    Decision<Integer> decision() {
        Valuation.Standing solved = await();
        return new Decision<>(
                attempt.holds(solved), attempt.securingMove(solved).map(problem::userIndex), effort(solved));
    }

    private Valuation.Standing await() {
        Valuation.Standing standing = attempt.await();
        if (standing.solved()) {
            return standing;
        }
        int move = standing.bestMove();
        throw new SolveTimeoutException(
                standing.lowerBound(),
                standing.upperBound(),
                move < 0 ? OptionalInt.empty() : OptionalInt.of(problem.userIndex(move)),
                Optional.ofNullable(move < 0 ? null : problem.label(move)),
                effort(standing));
    }

    private Effort effort(Valuation.Standing standing) {
        return new Effort(
                Algorithm.valueOf(problem.plan().method().name()),
                problem.plan().seed(),
                standing.leavesRead(),
                standing.tasksCancelled(),
                Duration.ofNanos(job.elapsedNanos()));
    }
}
