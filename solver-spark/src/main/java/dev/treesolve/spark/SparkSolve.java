package dev.treesolve.spark;

import dev.treesolve.game.Game;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.remote.pieces.PieceSearch;
import dev.treesolve.retrograde.Tally;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Value;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/**
 * One solve on Spark: the local engine's loop of passes, over a search that ships its pieces.
 *
 * <p>Threading: for the thread that waits for the job.
 */
final class SparkSolve {
    private final Attempt<Problem> attempt;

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
        UUID solve = UUID.randomUUID();
        boolean isWeak = atLeast == null
                ? options.isWeak()
                : remote.local() instanceof Game<?, ?> game && !GameProblem.hasMargins(game);
        Function<Plan, RemoteProblem> sources = plan -> new RemoteProblem(remote.recipe(), plan, isWeak, solve);
        Function<Problem, Search> searches = problem -> new PieceSearch(
                problem,
                job,
                new SparkTransport(spark, sources.apply(problem.plan()), problem.fingerprint(), tasksStarted));
        this.attempt =
                new Attempt<>(plan -> sources.apply(plan).problemOf(remote.local()), searches, atLeast, options, job);
    }

    ClusterSolution solution() {
        Valuation.Standing solved = attempt.await();
        Problem problem = attempt.problem;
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
                attempt.effort(solved));
    }

    Decision<Integer> decision() {
        return attempt.decide(attempt.problem::userIndex);
    }
}
