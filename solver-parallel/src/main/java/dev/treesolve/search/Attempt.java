package dev.treesolve.search;

import dev.treesolve.solver.Progress;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Value;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Valuation} as a job's work, on this machine or a cluster: it reports its bounds, saves itself, and keeps what
 * it has proven when the time runs out.
 *
 * <p>Threading: made by one thread, and then for the thread that waits for the job.
 */
public final class Attempt {
    private final Valuation valuation;
    private final @Nullable Value atLeast;
    private final @Nullable Checkpoint checkpoint;

    /**
     * Starts the search.
     *
     * @param atLeast the threshold, or null to find the exact value
     */
    public Attempt(Problem problem, Search search, @Nullable Value atLeast, @Nullable Checkpoint checkpoint, Job job) {
        this.atLeast = atLeast;
        this.checkpoint = checkpoint;
        this.valuation =
                atLeast == null ? Valuation.exact(problem, search) : Valuation.atLeast(problem, search, atLeast);
        valuation.announce(job);
        job.reportBounds(() -> {
            Valuation.Standing standing = valuation.standing();
            return new Progress.Bounds(standing.lowerBound(), standing.upperBound());
        });
        job.noticeStop();
        if (checkpoint == null) {
            valuation.start();
        } else {
            checkpoint.start(valuation, job);
        }
    }

    /** Waits for the search, and returns its standing, which is unsolved only if the time ran out. */
    public Valuation.Standing await() {
        boolean isSound = true;
        try {
            return valuation.awaitOrTimeOut();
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

    /** Returns the answer to the threshold. */
    public boolean holds(Valuation.Standing solved) {
        return valuation.problem.value(solved.rank()).compareTo(Objects.requireNonNull(atLeast)) >= 0;
    }

    /** Returns the move that secures the answer to the threshold, if that answer favours the mover. */
    public Optional<Integer> securingMove(Valuation.Standing solved) {
        return Optional.of(solved.bestMove())
                .filter(move -> move >= 0 && holds(solved) == valuation.firstPlayerMoves());
    }
}
