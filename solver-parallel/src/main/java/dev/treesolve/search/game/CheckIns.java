package dev.treesolve.search.game;

import dev.treesolve.task.OpenNode;

/**
 * One worker's dealings with the {@link Supervisor}: what it has seen, when it next reports, and the steps that it owes to
 * the search for short wins.
 *
 * <p>Threading: for one thread at a time.
 */
final class CheckIns {
    // A worker checks in whenever its steps have grown by a 16th, within these limits.
    private static final long SOONEST = 32;
    private static final long LATEST = 1 << 14;

    final Supervisor supervisor;

    // The size and place of the largest subtree that the worker has finished.
    long heaviestWork;
    int heaviestPly;

    /** The leaves that it has read for short wins. */
    long leaves;

    /** The count of steps at which it is to check in. */
    long dueAt = SOONEST;

    private long reportedSteps;
    private long stepsOwed;

    CheckIns(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    /** Returns the count of steps after which to check in again, which is at most so many more. */
    static long after(long steps, long most) {
        return steps + OpenNode.clamp(steps / 16, SOONEST, most);
    }

    /** Takes note of a finished position. */
    void note(int ply, long work) {
        if (work > heaviestWork) {
            heaviestWork = work;
            heaviestPly = ply;
        }
    }

    /** Checks in, and returns false if the worker must poll before it searches on. */
    boolean attend(long steps, OpenNode assignment) {
        if (reportedSteps < steps) {
            stepsOwed = supervisor.checkIn(steps - reportedSteps, this);
            reportedSteps = steps;
        }
        stepsOwed = stepsOwed > 0 ? supervisor.seekShortWins(stepsOwed, assignment, this) : 0;
        if (stepsOwed > 0) {
            return false;
        }
        dueAt = after(steps, LATEST);
        return !assignment.needsAttention;
    }
}
