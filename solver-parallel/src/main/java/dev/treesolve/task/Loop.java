package dev.treesolve.task;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Scale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A plain sequential search on a private stack of frames, which a {@link Worker} runs a slice at a time. Each kind of
 * search has its own subclass.
 *
 * <p>The bottom frame stands for the assignment's parent, with the assignment as its only move left, so that an
 * assignment may be a leaf.
 *
 * <p>Threading: confined to one worker at a time.
 */
public abstract class Loop {
    /** Nodes visited so far. */
    protected long steps;

    /** The count of steps at which {@link #advance} must return. */
    protected long pollAt = 1;

    protected Frame bottom;
    protected Frame top;

    /** The depth of the pass's root, which is above 0 in a piece of a larger search. */
    protected int rootDepth;

    /** May be set before {@link #advance} returns false. */
    protected @Nullable Reordering reordering;

    /** Whether the result is the assignment's exact value, so that even a scout need not be searched again. */
    protected boolean isExact;

    final Pace pace = new Pace();
    private final Frame firstFrame;
    private final Tally noColours;
    private long stepsBeforeAssignment;
    private int levelToDepth;

    protected Loop(Scale scale, Frame firstFrame) {
        this.firstFrame = firstFrame;
        this.noColours = new Tally(scale);
        this.bottom = firstFrame;
        this.top = firstFrame;
    }

    /**
     * Works on from {@link #top} until the bottom frame is finished, and then returns true. Returns false sooner, when
     * the steps reach {@link #pollAt} or the assignment needs attention.
     */
    protected abstract boolean advance(OpenNode assignment);

    protected abstract long leavesRead();

    /** Returns the colours found before a frame was entered, or all if none is given, that were not yet taken. */
    protected Tally coloursBefore(@Nullable Frame frame) {
        return noColours;
    }

    /** Sets the stack up for a new assignment. */
    protected void begin(OpenNode assignment) {
        OpenNode parent = Objects.requireNonNull(assignment.parent);
        bottom = firstFrame;
        top = firstFrame;
        bottom.node = parent.handle;
        bottom.side = parent.side;
        bottom.order = MoveOrder.LEFT_TO_RIGHT;
        bottom.count = parent.count;
        bottom.next = assignment.move;
        bottom.end = assignment.move + 1;
        bottom.setWindow(assignment.heldLow, assignment.heldHigh);
        bottom.best = Long.MIN_VALUE;
        isExact = false;
        stepsBeforeAssignment = steps;
        levelToDepth = parent.depth - bottom.level;
    }

    /** Returns a frame's depth in the whole search. */
    protected final int depthOf(Frame frame) {
        return frame.level + levelToDepth;
    }

    /** Returns the result of an assignment that has just finished. */
    protected long result() {
        return bottom.alpha ^ bottom.side;
    }

    /** Tells an open node all that other workers need to take a frame's moves. This runs under the frontier's lock. */
    protected void describe(Frame frame, OpenNode open) {
        open.expand(frame.node, frame.side, frame.count, frame.order);
        open.next = frame.next;
        open.best = frame.alpha ^ frame.side;
    }

    /** Hears of an open node that this loop's result has just finished. */
    protected void remember(OpenNode finished) {}

    /** May throw something that says where this loop was when a user's code threw. */
    protected void blame(Throwable thrown) {}

    /** Makes the child of a frame the whole assignment, now that the frames down to that one are shared. */
    protected void dropFramesThrough(Frame last) {
        bottom = last;
        bottom.end = bottom.next;
        if (last.child().isScout) {
            bottom.beta = last.child().scouted ^ bottom.side;
        }
        stepsBeforeAssignment = last.child().enteredAt - 1;
    }

    final @Nullable Reordering takeReordering() {
        Reordering wish = reordering;
        reordering = null;
        return wish;
    }

    final long work() {
        return steps - stepsBeforeAssignment;
    }

    /** Sets the next poll, and returns how many steps a grain is. */
    final long endSlice(Job job) {
        long stepsPerGrain = pace.measure(steps, job);
        pollAt = steps + pace.sliceSteps();
        return stepsPerGrain;
    }

    /** Shrinks every frame's window, and abandons those below the first that this closes. */
    final void narrow(long low, long high) {
        if (low <= bottom.low() && high >= bottom.high()) {
            return;
        }
        bottom.narrow(low, high);
        for (Frame frame = bottom; frame != top; ) {
            frame = frame.child();
            frame.narrow(low, high);
            if (frame.alpha >= frame.beta) {
                top = frame;
            }
        }
    }
}
