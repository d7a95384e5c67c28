package dev.treesolve.task;

import dev.treesolve.task.job.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The ForkJoin task of a search. It runs a sequential {@link Loop}, such as {@code AlphaBeta}, on one <em>assignment</em> after
 * another: a subtree that it has claimed from the {@link OpenTree}, whose lock is the {@link Frontier}.
 *
 * <p>It searches in <em>slices</em> of about a <em>grain</em>, the least time that is worth sharing between threads. After each it
 * <em>polls</em>: it picks up a narrowed window or a cancellation, shares the frames of its stack that have proved large, and forks
 * further workers for their moves. It ends when the frontier has nothing for it, and never waits for another.
 *
 * <p>Threading: confined to the thread that has its turn, except for {@link #nudge}.
 */
@SuppressWarnings("serial")
final class Worker extends Task {
    /** An assignment is worth its visits to the frontier if it lasts at least a grain divided by this. */
    private static final int MAX_ASSIGNMENTS_PER_GRAIN = 32;

    private final ParallelSearch search;
    private final Frontier frontier;

    /** Whether the worker that forked this one had slow steps, so that this one should share at once too. */
    private final boolean startsSlowly;

    private volatile OpenNode assignment;
    private volatile boolean nudged;
    private @Nullable Loop ownLoop;

    Worker(ParallelSearch search, OpenNode assignment, boolean startsSlowly) {
        super(search.job);
        this.search = search;
        this.frontier = search.frontier;
        this.assignment = assignment;
        this.startsSlowly = startsSlowly;
    }

    /** Searches and reports, slice after slice, until nothing is left or another job needs the thread. */
    @Override
    protected boolean takeTurn() {
        Loop loop = loop();
        long turnStart = job.elapsedNanos();
        loop.pace.resume(job);
        boolean more;
        try {
            do {
                more = report(advance());
            } while (more && !job.isStopped() && !job.isTurnOver(turnStart));
        } catch (Throwable thrown) {
            // If the frames have filled the heap, they must not outlive this turn.
            ownLoop = null;
            loop.blame(thrown);
            NodesInHand.attach(thrown, assignment, loop.bottom);
            throw thrown;
        }
        if (!more) {
            search.returnLoop(loop);
        }
        return more;
    }

    /** Searches for one slice, and returns whether that finished the assignment. */
    boolean advance() {
        Loop loop = loop();
        long before = loop.leavesRead();
        boolean finished = loop.advance(assignment);
        job.reportLeaves(loop.leavesRead() - before);
        return finished;
    }

    /** Tells the frontier what a slice has found, and returns whether this worker has more to do. */
    boolean report(boolean finished) {
        Loop loop = loop();
        boolean more = finished ? finish(loop) : poll(loop);
        // Each launch forks a worker. A solve that ends within a grain is not worth waking a thread for.
        boolean recruiting = job.elapsedNanos() >= job.grainNanos();
        while (recruiting && !job.isStopped()) {
            recruiting = search.launch(frontier.recruit(), loop.pace.isSlow());
        }
        return more;
    }

    /** Reports the assignment's result, which may cancel its siblings, and moves on. */
    private boolean finish(Loop loop) {
        OpenNode done = assignment;
        Frontier.Receipt receipt = frontier.finish(done, loop);
        // A transposition table should know of the ancestors that this result has finished, too.
        for (OpenNode node = done.parent; node != receipt.stillOpen(); node = node.parent) {
            loop.remember(Objects.requireNonNull(node));
        }
        if (receipt.ended() != null) {
            // Whoever hears of the end may open the next pass, in which this worker goes on.
            search.endPass(receipt.ended());
            return moveTo(frontier.claim(), loop);
        }
        return moveTo(receipt.next(), loop);
    }

    /** Looks up from an unfinished assignment, and returns whether this worker has more to do. */
    private boolean poll(Loop loop) {
        nudged = false;
        long stepsPerGrain = loop.endSlice(job);
        Reordering wish = loop.takeReordering();
        if (wish != null) {
            OpenNode next = frontier.reorder(wish, assignment, loop.work());
            return next == assignment || moveTo(next, loop);
        }
        if (!refresh()) {
            // Cancelled: the stack is simply dropped, and nothing is reported.
            return moveTo(frontier.claim(), loop);
        }
        Frame last = SharePolicy.lastToShare(loop, stepsPerGrain, assignment, frontier);
        return last == loop.bottom || share(loop, last);
    }

    /** Makes open nodes of the frames down to one, so that others can claim their moves, and goes on below it. */
    private boolean share(Loop loop, Frame last) {
        OpenNode next = frontier.share(assignment, loop, last);
        if (next == assignment) {
            // Its window has just changed, so the frames must be narrowed first.
            return true;
        }
        if (last == loop.top) {
            // The whole stack is shared, and no move is under way.
            return moveTo(next, loop);
        }
        hold(Objects.requireNonNull(next));
        loop.dropFramesThrough(last);
        return true;
    }

    /** Picks up a narrowed window, and returns false if the assignment was cancelled. */
    boolean refresh() {
        OpenNode current = assignment;
        if (!current.needsAttention) {
            return true;
        }
        boolean stillWanted = frontier.refresh(current);
        if (stillWanted) {
            loop().narrow(current.heldLow, current.heldHigh);
        }
        return stillWanted;
    }

    /** Begins the next assignment, and returns whether there is one. */
    private boolean moveTo(@Nullable OpenNode next, Loop loop) {
        if (next != null) {
            boolean lastWasTiny = loop.work() > 0 && loop.work() * MAX_ASSIGNMENTS_PER_GRAIN < loop.pace.sliceSteps();
            hold(next);
            loop.begin(next);
            if (next.wasLastOffer && !lastWasTiny) {
                // The other workers have nothing to claim until this one shares.
                loop.pollAt = loop.steps + 1;
            }
        }
        return next != null;
    }

    /** A nudge that came during the change must not be lost with the old assignment. */
    private void hold(OpenNode next) {
        assignment = next;
        if (nudged) {
            next.needsAttention = true;
        }
    }

    /** A slice is counted in steps, so without this, leaves that suddenly turn slow could make it last for hours. */
    @Override
    protected void nudge() {
        nudged = true;
        assignment.needsAttention = true;
    }

    /** Returns this worker's loop, which it takes in its first turn. */
    Loop loop() {
        Loop loop = ownLoop;
        if (loop == null) {
            loop = search.takeLoop();
            loop.pace.expectSlowSteps(startsSlowly);
            loop.begin(assignment);
            ownLoop = loop;
        }
        return loop;
    }
}
