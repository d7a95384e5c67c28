package dev.treesolve.task;

import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where the workers of one search meet: it hands out assignments, takes results, and counts the workers. One lock
 * guards all of it. That is cheap because a node comes here only when its children take about a grain of time each,
 * and a visit works along one short path of the open tree, whatever the size of the rest. No user's code runs during a visit.
 *
 * <p>Threading: thread-safe.
 */
final class Frontier {
    /**
     * What came of a result.
     *
     * @param stillOpen the result finished every node above its own, up to but not including this one
     * @param ended the result of the pass, if this one ended it; the worker must then {@link #claim} for itself
     * @param next the worker's new assignment
     */
    record Receipt(
            @Nullable OpenNode stillOpen,
            Search.@Nullable Bound ended,
            @Nullable OpenNode next) {}

    /**
     * A further worker starts only if its assignment has some least chance of being needed, which rises by this much for
     * each that runs. Workers that mostly wait can far outnumber the cores, and their guesses then cost processor time.
     */
    private static final double FLOOR_PER_WORKER =
            1.0 / (65 * Runtime.getRuntime().availableProcessors());

    private static final double HIGHEST_FLOOR = 0.75;

    /** Ending a worker and forking another costs many visits, so a running worker needs only this share of that chance. */
    private static final double STAYING_POWER = 0.5;

    private final OpenTree open;
    private final int maxWorkers;
    private final BooleanSupplier othersAreWaiting;

    private volatile int workers;

    /**
     * Stays above 0 if memory runs out half-way through a change. A move may then pass for finished, so the open tree must
     * never be read again, least of all by a checkpoint.
     */
    private int unfinishedChanges;

    /** Lets a worker see without the lock that there is no one to recruit. */
    private volatile boolean wantsHelp;

    /** @param othersAreWaiting says whether other jobs want a thread, which is better spent on them than on a guess */
    Frontier(OpenTree open, int maxWorkers, BooleanSupplier othersAreWaiting) {
        this.open = open;
        this.maxWorkers = maxWorkers;
        this.othersAreWaiting = othersAreWaiting;
    }

    synchronized <T> T inspect(Function<OpenTree, T> reader) {
        requireIntact();
        return reader.apply(open);
    }

    /** Returns whether another worker could take a share of the work. */
    boolean hasCompany() {
        return workers > 1 || hasIdleThread();
    }

    boolean hasIdleThread() {
        return workers < maxWorkers && !othersAreWaiting.getAsBoolean();
    }

    /** Begins a pass, and returns its result if it needs no search. */
    synchronized Search.@Nullable Bound open(Image from) {
        unfinishedChanges++;
        open.open(from);
        unfinishedChanges--;
        return open.result();
    }

    /** Returns an assignment for the first worker, unless there is a worker already, which will find it. */
    synchronized @Nullable OpenNode recruitFirst() {
        return workers == 0 ? enlist() : null;
    }

    /** Returns an assignment for one more worker, if a thread is free and the work is worth it. */
    @Nullable
    OpenNode recruit() {
        return wantsHelp && !othersAreWaiting.getAsBoolean() ? enlist() : null;
    }

    /** Gives a worker that has no assignment the best one. If there is none, the worker must end. */
    synchronized @Nullable OpenNode claim() {
        boolean makesRoom = workers > 1 && othersAreWaiting.getAsBoolean();
        OpenNode assignment = makesRoom ? null : claimBest(STAYING_POWER * leastChance(workers - 1));
        workers -= assignment == null ? 1 : 0;
        return advertising(assignment);
    }

    /** Takes an assignment's result, unless it was cancelled meanwhile. */
    synchronized Receipt finish(OpenNode assignment, Loop loop) {
        if (assignment.removed) {
            return new Receipt(assignment.parent, null, claim());
        }
        requireIntact();
        unfinishedChanges++;
        assignment.work = loop.work();
        assignment.isScout &= !loop.isExact;
        open.colours().take(loop.coloursBefore(null));
        OpenNode stillOpen = open.finish(assignment, loop.result());
        Search.Bound ended = open.result();
        OpenNode next = ended == null ? continueAt(stillOpen, assignment) : null;
        unfinishedChanges--;
        return new Receipt(stillOpen, ended, next);
    }

    /**
     * Changes the order of a node above an assignment, on which so much work has been done. Returns the worker's next
     * assignment, which is the same unless it was cancelled.
     */
    synchronized @Nullable OpenNode reorder(Reordering wish, OpenNode assignment, long work) {
        if (assignment.removed) {
            return claim();
        }
        unfinishedChanges++;
        assignment.work = work;
        wish.applyTo(open);
        assignment.work = 0;
        OpenNode next = assignment.removed ? continueAt(wish.node(), assignment) : assignment;
        unfinishedChanges--;
        return next;
    }

    /** Tells an assignment's holder its window. Returns false if it was cancelled. */
    synchronized boolean refresh(OpenNode assignment) {
        assignment.needsAttention = assignment.removed;
        assignment.heldLow = assignment.low;
        assignment.heldHigh = assignment.high;
        return !assignment.removed;
    }

    /**
     * Expands an assignment by a loop's frames, down to {@code last}, and returns the worker's new assignment. That is
     * the old one if it needs attention first; otherwise the child of {@code last} that is under way, if one is.
     */
    synchronized @Nullable OpenNode share(OpenNode assignment, Loop loop, Frame last) {
        if (assignment.needsAttention) {
            return assignment;
        }
        unfinishedChanges++;
        OpenNode next = expand(assignment, loop, last);
        unfinishedChanges--;
        return next;
    }

    private @Nullable OpenNode claimBest(double leastChance) {
        unfinishedChanges++;
        OpenNode assignment = open.claim(leastChance);
        unfinishedChanges--;
        return assignment;
    }

    private @Nullable OpenNode expand(OpenNode assignment, Loop loop, Frame last) {
        open.colours().take(loop.coloursBefore(last == loop.top ? null : last.child()));
        OpenNode node = assignment;
        for (Frame frame = loop.bottom.child(); ; frame = frame.child()) {
            node.narrow(frame.low(), frame.high());
            loop.describe(frame, node);
            open.outdate(node);
            if (frame == loop.top) {
                node.work = loop.steps - frame.enteredAt;
                return continueAt(node, assignment);
            }
            node.work = frame.child().enteredAt - 1 - frame.enteredAt;
            node = open.addChild(node, frame.next - 1);
            if (frame.child().isScout) {
                node.scoutFor(frame.child().scouted);
            }
            if (frame == last) {
                return advertising(open.claimAt(node, assignment.chance));
            }
        }
    }

    private synchronized @Nullable OpenNode enlist() {
        OpenNode assignment = workers < maxWorkers ? claimBest(leastChance(workers)) : null;
        workers += assignment == null ? 0 : 1;
        advertising(assignment);
        // The last offer must not wait for a thread to wake. The new worker finds it cancelled, and claims for itself.
        if (assignment != null && assignment.wasLastOffer && open.putBack(assignment)) {
            wantsHelp = false;
        }
        return assignment;
    }

    /**
     * Weighs the offers only where it must. A node's first move is as promising as the node was when it was claimed. A
     * worker that is alone, or prunes nothing, goes on depth first, which also keeps the open tree small.
     */
    private @Nullable OpenNode continueAt(OpenNode node, OpenNode last) {
        boolean goesDepthFirst = maxWorkers == 1 || !open.space.plan().prunes();
        boolean isObvious = node.next == 0 || (goesDepthFirst && node.children.isEmpty());
        return isObvious ? advertising(open.claimAt(node, last.chance)) : claim();
    }

    /**
     * Sets the flags that workers read without the lock, after a claim. That took the best offer, so if its chance is too
     * low for one more worker, so is any other's.
     */
    private @Nullable OpenNode advertising(@Nullable OpenNode assignment) {
        wantsHelp = assignment != null && workers < maxWorkers && assignment.chance >= leastChance(workers);
        if (assignment != null && maxWorkers > 1 && assignment.depth > Bands.LEVELS) {
            assignment.wasLastOffer = !open.hasOffersBeside(assignment);
        }
        return assignment;
    }

    private void requireIntact() {
        if (unfinishedChanges > 0) {
            throw new IllegalStateException("the search failed in the middle of a change");
        }
    }

    private static double leastChance(int others) {
        return Math.min(HIGHEST_FLOOR, others * FLOOR_PER_WORKER);
    }
}
