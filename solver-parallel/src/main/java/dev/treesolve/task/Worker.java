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
    /** A lone worker shares only so that a timeout or a checkpoint can see how far it has come, which needs less detail. */
    private static final int GRAINS_SHARED_WHEN_ALONE = 32;

    /**
     * A deep stack has thousands of frames that have moves left and are old enough to share. But those moves
     * are mostly tiny, and each costs a visit to the frontier once it is shared. So a poll shares only a few.
     */
    private static final int FRAMES_PER_POLL = 4;

    /** The same, while a thread has no work, or steps are so slow that visits cost nothing beside them. */
    private static final int FRAMES_PER_GENEROUS_POLL = 64;

    /** An assignment is worth its visits to the frontier if it lasts at least a grain divided by this. */
    private static final int MAX_ASSIGNMENTS_PER_GRAIN = 32;

    /** A shared level takes four times the memory of a private one, so sharing stops where it would fill a sixth of the heap. */
    private static final long MOST_OPEN_LEVELS = Runtime.getRuntime().maxMemory() / 2048;

    private final ParallelSearch search;
    private final Frontier frontier;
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

    /** A slice is counted in steps, so without this, leaves that suddenly turn slow could make it last for hours. */
    @Override
    protected void nudge() {
        nudged = true;
        assignment.needsAttention = true;
    }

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

    /** Searches for one slice, and returns whether that finished the assignment. */
    boolean advance() {
        Loop loop = loop();
        long before = loop.leavesRead();
        boolean finished = loop.advance(assignment);
        search.leavesRead.add(loop.leavesRead() - before);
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

    /** Reports the assignment's result, which may cancel its siblings, and moves on. */
    private boolean finish(Loop loop) {
        OpenNode done = assignment;
        Frontier.Receipt receipt = frontier.finish(done, loop);
        for (OpenNode node = done.parent; node != receipt.stillOpen(); node = node.parent) {
            loop.remember(Objects.requireNonNull(node));
        }
        if (receipt.ended() != null) {
            search.endPass(receipt.ended());
            return moveTo(frontier.claim(), loop);
        }
        return moveTo(receipt.next(), loop);
    }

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
        OpenNode current = assignment;
        Frame last = lastToShare(loop, stepsPerGrain);
        OpenNode next = last == loop.bottom ? current : frontier.share(current, loop, last);
        if (next == current) {
            return true;
        }
        if (last == loop.top) {
            return moveTo(next, loop);
        }
        hold(Objects.requireNonNull(next));
        loop.dropFramesThrough(last);
        return true;
    }

    /** Returns the deepest frame to share, or the bottom one for none. */
    private Frame lastToShare(Loop loop, long stepsPerGrain) {
        if (assignment.depth > MOST_OPEN_LEVELS) {
            return loop.bottom;
        }
        if (!frontier.hasCompany()) {
            return loop.deepestWorthSharing(GRAINS_SHARED_WHEN_ALONE * stepsPerGrain, FRAMES_PER_POLL);
        }
        boolean isGenerous = frontier.hasIdleThread() || loop.pace.isSlow();
        Frame last = loop.deepestWorthSharing(stepsPerGrain, isGenerous ? FRAMES_PER_GENEROUS_POLL : FRAMES_PER_POLL);
        Frame firstChoice = assignment.wasLastOffer ? loop.deepestWorthSharing(0, 1) : last;
        return firstChoice.level > last.level ? firstChoice : last;
    }

    /** Begins the next assignment, and returns whether there is one. */
    private boolean moveTo(@Nullable OpenNode next, Loop loop) {
        if (next != null) {
            boolean lastWasTiny = loop.work() > 0 && loop.work() * MAX_ASSIGNMENTS_PER_GRAIN < loop.pace.sliceSteps();
            hold(next);
            loop.begin(next);
            if (next.wasLastOffer && !lastWasTiny) {
                loop.pollAt = loop.steps + 1;
            }
        }
        return next != null;
    }

    private void hold(OpenNode next) {
        assignment = next;
        if (nudged) {
            next.needsAttention = true;
        }
    }
}
