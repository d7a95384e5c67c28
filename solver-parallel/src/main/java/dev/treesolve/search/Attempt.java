package dev.treesolve.search;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One solve of a tree or a game, on this machine or a cluster. It turns the user's options into a {@link Valuation}, which
 * reports its bounds and saves itself, and turns the end of that into a result or a timeout.
 *
 * <p>Threading: made by one thread, and then for the thread that waits for the job.
 */
public final class Attempt<P extends Problem> {
    public final P problem;
    private final Job job;
    private final Valuation valuation;
    private final @Nullable Value atLeast;
    private final @Nullable Checkpoint checkpoint;

    /** Starts the search on this machine. */
    public Attempt(Function<Plan, P> problems, @Nullable Value atLeast, Options options, Job job) {
        this(problems, problem -> new ParallelSearch(problem, List.of(), job), atLeast, options, job);
    }

    /**
     * Starts the search.
     *
     * @param problems is given the plan, which may come from a checkpoint
     * @param atLeast the threshold, or null to find the exact value
     */
    public Attempt(
            Function<Plan, P> problems,
            Function<P, Search> searches,
            @Nullable Value atLeast,
            Options options,
            Job job) {
        this.job = job;
        this.atLeast = atLeast;
        this.checkpoint = options.checkpoint()
                .map(file -> new Checkpoint(file, options.checkpointVersion(), options.name()))
                .orElse(null);
        Plan asked = planOf(options);
        this.problem = problems.apply(
                checkpoint == null ? asked : checkpoint.plan(options).orElse(asked));
        Search search = searches.apply(problem);
        this.valuation =
                atLeast == null ? Valuation.exact(problem, search) : Valuation.atLeast(problem, search, atLeast);
        valuation.announce(job);
        job.reportBounds(() -> {
            Valuation.Standing standing = valuation.standing();
            return new Progress.Bounds(standing.lowerBound(), standing.upperBound());
        });
        job.noticeStop();
        if (checkpoint != null) {
            checkpoint.attach(valuation, job);
        }
        valuation.start();
    }

    /** Returns the exception of a job that ran out of time with so much proven. */
    public static SolveTimeoutException timeout(Problem problem, Valuation.Standing proven, Job job) {
        int move = proven.bestMove();
        return new SolveTimeoutException(
                proven.lowerBound(),
                proven.upperBound(),
                move < 0 ? OptionalInt.empty() : OptionalInt.of(problem.userIndex(move)),
                Optional.ofNullable(move < 0 ? null : problem.label(move)),
                effort(problem.plan(), proven.tasksCancelled(), job));
    }

    /** Returns the exception of a job that ran out of time with nothing proven, so that its bounds are the ends of a scale. */
    public static SolveTimeoutException timeout(Scale scale, Options options, Job job) {
        Value most = scale.kind() == Scale.Kind.SCORE ? Value.POSITIVE_INFINITY : Value.of(1);
        return new SolveTimeoutException(most.negate(), most, effort(planOf(options), 0, job));
    }

    /** Waits for the search, and returns its solved standing. */
    public Valuation.Standing await() {
        boolean isSound = true;
        try {
            Valuation.Standing standing = valuation.awaitOrTimeOut();
            if (!standing.solved()) {
                throw timeout(problem, standing, job);
            }
            return standing;
        } catch (VirtualMachineError anywhere) {
            // Running out of memory or stack can leave anything half done, so the last save must stand.
            isSound = false;
            throw anywhere;
        } finally {
            if (checkpoint != null && isSound) {
                checkpoint.finish(valuation);
            }
        }
    }

    /** Waits for the answer to the threshold. It has a move only if it favours the mover. */
    public <M> Decision<M> decide(Function<Integer, M> moves) {
        Valuation.Standing solved = await();
        boolean holds = problem.value(solved.rank()).compareTo(Objects.requireNonNull(atLeast)) >= 0;
        boolean hasMove = solved.bestMove() >= 0 && holds == valuation.root.maximises();
        return new Decision<>(
                holds, hasMove ? Optional.of(moves.apply(solved.bestMove())) : Optional.empty(), effort(solved));
    }

    public Effort effort(Valuation.Standing standing) {
        return effort(problem.plan(), standing.tasksCancelled(), job);
    }

    private static Plan planOf(Options options) {
        return Plan.of(options.algorithm().orElse(Algorithm.AUTO), options.seed());
    }

    private static Effort effort(Plan plan, long tasksCancelled, Job job) {
        Duration elapsed = Duration.ofNanos(job.elapsedNanos());
        return new Effort(plan.algorithm(), plan.seed(), job.leavesRead(), tasksCancelled, elapsed);
    }
}
