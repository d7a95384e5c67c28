package dev.treesolve.spark;

import dev.treesolve.game.Game;
import dev.treesolve.remote.Recipe;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.remote.pieces.PieceSearch;
import dev.treesolve.retrograde.Tally;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Table;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.task.job.Stopped;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import org.jspecify.annotations.Nullable;

/**
 * Solves on a Spark cluster, whose tasks each run the local engine. Executors need this module's jar and those that it depends
 * on. Of the options, all but a transposition table and a trace apply. A checkpoint is a file on the driver's machine.
 *
 * <p>A tree or a game of your own must be {@link Serializable}, and its classes must be on the executors, as for any Spark
 * job. It travels with each task, so keep it small.
 *
 * <p>Threading: thread-safe. Each job blocks its caller, and interrupting that cancels it.
 */
public final class SparkSolver {
    private final JavaSparkContext spark;
    private final LongAdder tasksStarted = new LongAdder();

    /** Uses a context, which stays the caller's to stop. */
    public SparkSolver(JavaSparkContext spark) {
        this.spark = spark;
    }

    /**
     * Solves a generator's or a built-in game's spec, or a file that every executor finds at the same path.
     *
     * @throws InvalidInputException if the source is bad, here or on an executor, or the game loops
     * @throws SolveTimeoutException if the time runs out
     */
    public ClusterSolution solve(String source, Options options) throws IOException {
        return solve(open(source), options);
    }

    /** Solves your own tree. */
    public ClusterSolution solve(Tree tree, Options options) {
        return solve(serialised(tree), options);
    }

    /**
     * Solves a tree that is large or cannot be serialised, as one from {@code Trees.uniform} cannot. The driver and each
     * executor make their own, which must all be the same.
     */
    public ClusterSolution solve(Function0<? extends Tree> maker, Options options) {
        return solve(madeBy(maker), options);
    }

    /** Solves your own game from its start. The best move's index is its place in {@link Game#moves}. */
    public ClusterSolution solve(Game<?, ?> game, Options options) {
        return solve(serialised(game), options);
    }

    /** Says whether the value of a source, as {@link #solve(String, Options)} takes it, is at least a threshold. */
    public Decision<Integer> isAtLeast(String source, Value threshold, Options options) throws IOException {
        return isAtLeast(open(source), threshold, options);
    }

    /** Says whether the value of your own tree is at least a threshold. */
    public Decision<Integer> isAtLeast(Tree tree, Value threshold, Options options) {
        return isAtLeast(serialised(tree), threshold, options);
    }

    /** Does the same for a tree as {@link #solve(Function0, Options)} takes it. */
    public Decision<Integer> isAtLeast(Function0<? extends Tree> maker, Value threshold, Options options) {
        return isAtLeast(madeBy(maker), threshold, options);
    }

    /** Says whether the value of your own game is at least a threshold. */
    public Decision<Integer> isAtLeast(Game<?, ?> game, Value threshold, Options options) {
        return isAtLeast(serialised(game), threshold, options);
    }

    /**
     * Makes the table of a built-in game that has levels, writes it to a file on this machine, and opens that.
     *
     * @throws InvalidInputException if the game has no levels, as one with cycles has not
     */
    public Table<?, ?> tabulate(String game, Path file, Options options) throws IOException {
        writeTable(open(game), file, options);
        return Table.open(file);
    }

    /** Does the same for your own game, whose {@linkplain Game#codec codec} must have levels. */
    public <S, M> Table<S, M> tabulate(Game<S, M> game, Path file, Options options) throws IOException {
        writeTable(serialised(game), file, options);
        return Table.open(file, game);
    }

    /** Returns how many Spark tasks this solver's jobs have asked for, not counting retries. */
    public long tasksStarted() {
        return tasksStarted.sum();
    }

    ClusterSolution solve(RemoteSource remote, Options options) {
        return ask(remote, null, options, SparkSolver::solution);
    }

    Decision<Integer> isAtLeast(RemoteSource remote, Value threshold, Options options) {
        return ask(remote, threshold, options, attempt -> attempt.decide(attempt.problem::userIndex));
    }

    void writeTable(RemoteSource game, Path file, Options options) throws IOException {
        Job job = newJob(options);
        try (job) {
            new SparkTable(spark, game, job, tasksStarted).write(file);
        } catch (Stopped stopped) {
            Scale scale = ((Game<?, ?>) game.local()).hasMargins() ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS;
            throw stopped.reason() == Stopped.Cause.TIMEOUT
                    ? Attempt.timeout(scale, options.withAlgorithm(Algorithm.RETROGRADE), job)
                    : interrupted();
        }
    }

    /** Runs the local engine's loop of passes, over a search that ships its pieces. Without a threshold it finds the value. */
    private <T> T ask(
            RemoteSource remote, @Nullable Value atLeast, Options options, Function<Attempt<Problem>, T> answer) {
        boolean isWeak = atLeast == null
                ? options.isWeak()
                : remote.local() instanceof Game<?, ?> game && !GameProblem.hasMargins(game);
        Function<Plan, Problem> problems = plan -> RemoteProblem.problemOf(remote.local(), plan, isWeak);
        try (Job job = newJob(options)) {
            Function<Problem, Search> searches = problem -> {
                RemoteProblem shipped = new RemoteProblem(remote.recipe(), problem, isWeak);
                return new PieceSearch(problem, job, new SparkTransport(spark, shipped, tasksStarted));
            };
            return answer.apply(new Attempt<>(problems, searches, atLeast, options, job));
        } catch (Stopped stopped) {
            throw interrupted();
        }
    }

    private static ClusterSolution solution(Attempt<Problem> attempt) {
        Valuation.Standing solved = attempt.await();
        Problem problem = attempt.problem;
        Value value = problem.value(solved.rank());
        Optional<Move<Integer>> best = Optional.of(solved.bestMove())
                .filter(move -> move >= 0)
                .map(move -> {
                    int index = problem.userIndex(move);
                    return new Move<>(index, index, problem.label(move), value, OptionalInt.empty());
                });
        Tally tally = solved.colours();
        ColourCounts colours = new ColourCounts(tally.first(), tally.second(), tally.draw());
        return new ClusterSolution(
                value,
                problem.scale().outcome(solved.rank()),
                best,
                problem.remoteness(solved.rank()),
                problem.plan().prunes() ? Optional.empty() : Optional.of(colours),
                attempt.effort(solved));
    }

    private static RemoteSource open(String source) throws IOException {
        Recipe recipe = Recipe.of(source);
        return new RemoteSource(recipe.make(), recipe);
    }

    private static RemoteSource madeBy(Function0<? extends Tree> maker) {
        return new RemoteSource(make(maker), new Recipe.Named("the tree that was made here", name -> make(maker)));
    }

    private static Tree make(Function0<? extends Tree> maker) {
        try {
            return maker.call();
        } catch (Exception e) {
            throw e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }

    private static RemoteSource serialised(Object treeOrGame) {
        if (treeOrGame instanceof Serializable given) {
            return new RemoteSource(given, new Recipe.Named(given.getClass().getName(), name -> given));
        }
        throw new IllegalArgumentException(
                treeOrGame.getClass().getName()
                        + " must be Serializable to reach the executors; give a built-in source as its spec, or any other tree as a function that makes it");
    }

    /** Returns a job that only keeps the time and the progress. It forks nothing. */
    private static Job newJob(Options options) {
        return new Job(
                new Scheduler(ForkJoinPool.commonPool(), 1),
                1,
                options.timeout().map(Duration::toNanos).orElse(Long.MAX_VALUE),
                options.listener().orElse(null));
    }

    private static CancellationException interrupted() {
        return new CancellationException("the calling thread was interrupted");
    }
}
