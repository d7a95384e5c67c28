package dev.treesolve.remote.pieces;

import dev.treesolve.task.Image;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Search;
import dev.treesolve.task.SearchSpace;
import dev.treesolve.task.job.Job;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A subtree to be searched elsewhere, for a few seconds.
 *
 * @param path the moves that lead to it
 * @param from its window; or for a whole pass that a checkpoint has saved, what is left of it
 * @param nanos when to give up, and report the rest
 */
public record Piece(List<Integer> path, Image from, long nanos) implements Serializable {
    /**
     * The grain for the job that searches a piece. Each move that a report leaves open becomes a piece of its own, so this is
     * coarser than the usual one.
     */
    public static final long GRAIN_NANOS = 1_000_000;

    /**
     * What came of a piece.
     *
     * @param result null if the time ran out
     * @param rest what is left, and the colours of the nodes that were finished
     */
    public record Report(Search.@Nullable Bound result, Image rest, long leavesRead) implements Serializable {}

    /** Searches this piece, as a job whose timeout is {@link #nanos}. */
    public Report search(SearchSpace space, Job job) {
        Search search = new ParallelSearch(space, path, job);
        search.start(from, result -> {});
        search.awaitOrTimeOut();
        return search.inspect(open -> new Report(open.result(), open.image(), job.leavesRead()));
    }
}
