package dev.treesolve.task;

import dev.treesolve.task.job.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs passes on the calling thread, some steps at a time: for a side search within a worker, or for a job that has so many
 * small searches that each thread can take its own.
 *
 * <p>Threading: for one thread at a time.
 */
public final class SteppedSearch {
    private final Loop loop;
    private OpenTree open;
    private @Nullable OpenNode move;

    public SteppedSearch(SearchSpace space, long grainNanos) {
        this.open = new OpenTree(space, List.of());
        this.loop = space.newLoop(1, grainNanos);
    }

    /** Takes a subtree of the first space as the root of later passes. A game's loop cannot leave its root. */
    public void moveTo(SearchSpace part) {
        open = new OpenTree(part, List.of());
    }

    /** Begins a pass, and drops the last if it has no result. */
    public void start(Image from) {
        move = null;
        open.open(from);
    }

    /**
     * Searches on until the pass has a result, which it returns, or {@link #steps} reach a count.
     *
     * @param waiting the assignment that the calling worker has put aside; this returns at once if that needs attention
     */
    public Search.@Nullable Bound advance(long untilStep, OpenNode waiting) {
        loop.pollAt = untilStep;
        try {
            while (open.result() == null) {
                OpenNode current = move;
                if (current == null) {
                    current = open.claimAt(open.root, 1);
                    move = current;
                    loop.begin(current);
                }
                if (!loop.advance(waiting)) {
                    Reordering wish = loop.takeReordering();
                    if (wish != null) {
                        wish.applyTo(open);
                        move = current.removed ? null : current;
                    }
                    return null;
                }
                move = null;
                open.finish(current, loop.result());
            }
        } catch (Throwable thrown) {
            loop.blame(thrown);
            throw thrown;
        }
        return open.result();
    }

    /** Searches on as a part of a job, which may stop it. Returns null after so many more steps, or about so many leaves. */
    public Search.@Nullable Bound finish(long maxSteps, long maxLeaves, Job job) {
        long stepsBefore = loop.steps;
        long leavesBefore = loop.leavesRead();
        Search.Bound result = null;
        loop.pace.resume(job);
        while (result == null && loop.steps - stepsBefore < maxSteps && loop.leavesRead() - leavesBefore <= maxLeaves) {
            long slice = Math.min(loop.pace.sliceSteps(), maxSteps - (loop.steps - stepsBefore));
            long read = loop.leavesRead();
            result = advance(loop.steps + slice, open.root);
            job.reportLeaves(loop.leavesRead() - read);
            if (result == null) {
                loop.endSlice(job);
                job.advance(0);
            }
        }
        job.advance(0);
        return result;
    }

    public long steps() {
        return loop.steps;
    }

    public long leavesRead() {
        return loop.leavesRead();
    }
}
