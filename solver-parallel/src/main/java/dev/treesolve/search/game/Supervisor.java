package dev.treesolve.search.game;

import dev.treesolve.search.Problem;
import dev.treesolve.task.OpenNode;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Watches over all the passes that value one position. It gives a share of their steps to {@link ShortWins}, and cuts into
 * them if that finds a win.
 *
 * <p>It has no thread. Workers check in at set counts of steps, so that one thread always does the same work.
 *
 * <p>Threading: thread-safe. A worker that finds another here goes on without waiting.
 */
final class Supervisor {
    /** A solve that ends sooner is left alone. */
    private static final long FIRST_STEPS = 1024;

    /** Short wins get one step for so many of the whole solve. */
    private static final int STEPS_PER_SHORT_STEP = 128;

    /** A search seldom grows by less than this for each ply. */
    private static final double GROWTH_PER_PLY = 1.3;

    /** The first move that Monte Carlo search last liked best, or -1. */
    volatile int favourite = -1;

    private final GameProblem<?, ?> problem;
    private final Problem.Passes passes;

    /** The ranks on which short wins are sought, or null if no win could settle the value. */
    private final @Nullable Ranks race;

    private final AtomicLong steps = new AtomicLong();
    private final ReentrantLock lock = new ReentrantLock();

    // Guarded by lock.
    private @Nullable ShortWins shortWins;
    private boolean hasToldOfWin;
    private long heaviestWork;

    /** A low guess at the steps of the whole solve, from the largest subtree that is finished and its depth. */
    private double expectedSteps;

    /** The bounds are those between which the value is sought. */
    Supervisor(GameProblem<?, ?> problem, long lower, long upper, Problem.Passes passes) {
        this.problem = problem;
        this.passes = passes;
        boolean canBeWonOutright = lower < upper && (lower > Long.MIN_VALUE || upper < Long.MAX_VALUE);
        this.race = problem.ranks.areGrades()
                ? problem.ranks
                : canBeWonOutright ? new Ranks(Ranks.Kind.RACE, lower, upper) : null;
    }

    /** Hears from a worker, and returns how many steps it should now give to {@link #seekShortWins}. */
    long checkIn(long moreSteps, CheckIns worker) {
        long total = steps.addAndGet(moreSteps);
        if (total < FIRST_STEPS || !lock.tryLock()) {
            return 0;
        }
        try {
            if (worker.heaviestWork > heaviestWork) {
                heaviestWork = worker.heaviestWork;
                expectedSteps = heaviestWork * Math.pow(GROWTH_PER_PLY, worker.heaviestPly);
            }
            if (race == null || hasToldOfWin) {
                return 0;
            }
            // While the solve looks hopeless, half of all steps go to short wins.
            long allowed = Math.min(total, Math.max(total, (long) expectedSteps) / STEPS_PER_SHORT_STEP);
            return Math.min(moreSteps, allowed - (shortWins == null ? 0 : shortWins.steps()));
        } finally {
            lock.unlock();
        }
    }

    /** Spends steps on short wins, unless the worker's own assignment needs attention first. Returns those left. */
    long seekShortWins(long stepsOwed, OpenNode waiting, CheckIns worker) {
        if (race == null || !lock.tryLock()) {
            return 0;
        }
        try {
            if (shortWins == null) {
                shortWins = new ShortWins(problem.regraded(race));
            }
            long leavesBefore = shortWins.leavesRead();
            long until = shortWins.steps() + stepsOwed;
            shortWins.advance(until, waiting);
            ShortWins.Win win = shortWins.found();
            if (win != null && !hasToldOfWin) {
                long rank = race.kind() == Ranks.Kind.GRADES ? win.grade() : win.grade() > 0 ? race.win() : race.loss();
                hasToldOfWin = win.grade() > 0
                        ? passes.startAnew(rank, Long.MAX_VALUE, win.move())
                        : passes.startAnew(Long.MIN_VALUE, rank, win.move());
            }
            worker.leaves += shortWins.leavesRead() - leavesBefore;
            return shortWins.isDone() ? 0 : until - shortWins.steps();
        } finally {
            lock.unlock();
        }
    }
}
