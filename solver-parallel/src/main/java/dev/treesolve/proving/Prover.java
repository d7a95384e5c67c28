package dev.treesolve.proving;

import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a proof of a tree or a game: solves it, and then has a subclass find and write each strategy that the answer needs.
 *
 * <p>Threading: for the thread that waits for the job.
 */
public abstract class Prover {
    /** Stands in a file for the length of a strategy that is left out. */
    protected static final long ABSENT = -1;

    protected final Job job;
    protected final @Nullable Path file;

    /** A move that secures the goal of whoever moves at the root, if they have one and a search has found it. Otherwise -1. */
    protected int firstMove = -1;

    private final Problem problem;
    private final Scale scale;

    /** @param file where to write the proof, or null just to learn its size */
    protected Prover(Problem problem, Scale scale, @Nullable Path file, Job job) throws IOException {
        this.problem = problem;
        this.scale = scale;
        this.file = file;
        this.job = job;
        if (file != null) {
            // A file that cannot be written is refused before any time is spent on it.
            AtomicFile.folderOf(file);
        }
    }

    public Proof prove() throws IOException {
        return proveValue(solve(Valuation.exact(problem, search())));
    }

    /** Proves only who wins a game. Only a draw is then an exact value, unless the game has no margins. */
    public Certificate proveWinner() throws IOException {
        long sign = solve(new Valuation(problem, search(), -1, 1));
        return sign == 0 || scale.kind() != Scale.Kind.SCORE
                ? proveValue(sign)
                : proveThreshold(Value.of(sign > 0 ? 1 : 0), sign);
    }

    /** Answers a threshold with a null window, and finds the strategy of the player whom the answer favours. */
    public ThresholdProof proveAtLeast(Value threshold) throws IOException {
        // The search ends on the rank next to the threshold, on the value's side. No rank may be high enough.
        long rank = problem.value(problem.highest()).compareTo(threshold) < 0
                ? problem.highest()
                : solve(Valuation.atLeast(problem, search(), threshold));
        return proveThreshold(threshold, rank);
    }

    /**
     * Finds the strategy of each goal, writes them to the file if there is one, and returns their sizes.
     *
     * @param goals one or two, with the first player's first
     * @param bound the value, or else the threshold
     */
    protected abstract Map<Player, Certificate.Size> write(List<Goal> goals, Value bound, boolean isThreshold)
            throws IOException;

    /** A player who loses needs no strategy, unless the margin counts. */
    private Proof proveValue(long rank) throws IOException {
        List<Goal> goals = Stream.of(Player.values())
                .map(player -> new Goal(player, rank, scale))
                .filter(goal -> goal.hasMargins() || !goal.isAlwaysMet(scale))
                .toList();
        Map<Player, Certificate.Size> sizes = write(goals, problem.value(rank), false);
        return new Proof(
                scale,
                problem.value(rank),
                Optional.ofNullable(sizes.get(Player.FIRST)),
                Optional.ofNullable(sizes.get(Player.SECOND)));
    }

    private ThresholdProof proveThreshold(Value threshold, long rank) throws IOException {
        boolean holds = problem.value(rank).compareTo(threshold) >= 0;
        Goal goal = new Goal(holds ? Player.FIRST : Player.SECOND, rank, scale);
        Certificate.Size size = write(List.of(goal), threshold, true).get(goal.player());
        return new ThresholdProof(scale, threshold, holds, Objects.requireNonNull(size));
    }

    private long solve(Valuation valuation) {
        Valuation.Standing solved = valuation.run(job);
        firstMove = solved.bestMove();
        return solved.rank();
    }

    private Search search() {
        return new ParallelSearch(problem, List.of(), job);
    }
}
