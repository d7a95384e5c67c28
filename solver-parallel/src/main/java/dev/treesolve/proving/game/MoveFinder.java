package dev.treesolve.proving.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.proving.Goal;
import dev.treesolve.rules.Grades;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.task.Image;
import dev.treesolve.task.Search;
import dev.treesolve.task.SteppedSearch;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches for the moves of a strategy. Any move that keeps the goal is right, but the soonest win leaves the opponent the
 * fewest replies, and so makes a far smaller proof.
 *
 * <p>Threading: for one thread at a time.
 */
final class MoveFinder<S, M> {
    /** The steps for finding a soonest win, before any other search. Fewer make a proof larger, and no faster. */
    private static final long STEPS_FOR_A_SHORT_WIN = 2000;

    private static final int MISSES_PER_HALVING = 16;

    /** Where some win was dear to find, much depends on the position, so a soonest one may cost so many times that. */
    private static final long PATIENCE = 4;

    private final GameProblem<S, M> root;
    private final Goal goal;
    private final Job job;
    private final boolean usesAllThreads;

    /** How many positions in a row have had no short win. */
    private long misses;

    MoveFinder(GameProblem<S, M> root, Goal goal, Job job, boolean usesAllThreads) {
        this.root = root;
        this.goal = goal;
        this.job = job;
        this.usesAllThreads = usesAllThreads;
    }

    /** Returns the index, among the legal moves, of one that keeps the goal. */
    int find(S state, List<M> path) {
        if (goal.isAlwaysMet(Scale.INTEGERS)) {
            return 0;
        }
        GameProblem<S, M> here = root.at(state, path);
        return here.userIndex(here.moveCount() == 1 ? 0 : new Searches(here).findMove(path));
    }

    /** Returns whether the goal is a win that can come sooner or later. */
    private boolean isTimed() {
        return !goal.hasMargins() && !goal.isMetBy(0);
    }

    /** In a long game hardly any position has a short win, and looking in each would cost far more than the rest. */
    private long stepsForAShortWin() {
        return STEPS_FOR_A_SHORT_WIN >> Math.min(misses / MISSES_PER_HALVING, Long.SIZE - 1);
    }

    /** The searches of one position. */
    private final class Searches {
        private final GameProblem<S, M> here;
        private final SteppedSearch search;
        private final long sign = goal.player() == Player.FIRST ? 1 : -1;

        /** No win comes sooner than this. */
        private int horizon = 2;

        Searches(GameProblem<S, M> here) {
            this.here = here;
            this.search = new SteppedSearch(here, job.grainNanos());
        }

        int findMove(List<M> path) {
            int soonest = isTimed() ? findSoonestWin(stepsForAShortWin()) : -1;
            if (soonest >= 0) {
                return soonest;
            }
            long before = search.steps();
            long work = 0;
            Search.Bound any = findRemembered();
            if (any == null && usesAllThreads) {
                long low = goal.lowEnd(goal.rank());
                long leavesBefore = job.leavesRead();
                Valuation.Standing solved = Valuation.solve(here, low, low + 1, job);
                any = new Search.Bound(solved.rank(), solved.bestMove());
                work = job.leavesRead() - leavesBefore;
            } else if (any == null) {
                any = pass(goal.rank(), Long.MAX_VALUE);
            }
            if (any == null || !goal.isMetBy(any.rank())) {
                throw GameProver.missed(path);
            }
            soonest = isTimed() ? findSoonestWin(PATIENCE * (work + search.steps() - before)) : -1;
            misses += soonest >= 0 ? 0 : 1;
            return soonest >= 0 ? soonest : any.move();
        }

        /** Gives each move one step, which is enough if the transposition table or a bound knows that it will do. */
        private Search.@Nullable Bound findRemembered() {
            for (int move = 0; move < here.moveCount(); move++) {
                Search.Bound known = pass(goal.rank(), 1, move);
                if (known != null) {
                    return known;
                }
            }
            return null;
        }

        /** Deepens until it finds a win, or returns -1 after so many steps. */
        private int findSoonestWin(long maxSteps) {
            long end = search.steps() + maxSteps;
            while (true) {
                Search.Bound result = pass(sign * Cursor.winIn(horizon), end - search.steps());
                if (result == null || sign * result.rank() <= 0) {
                    return -1;
                }
                if (sign * result.rank() >= Cursor.winIn(horizon)) {
                    misses = 0;
                    return result.move();
                }
                horizon = Math.max(horizon + 1, Grades.plies(result.rank()));
            }
        }

        /** Asks whether the player reaches a rank, and returns null if that takes more than so many steps. */
        private Search.@Nullable Bound pass(long rank, long maxSteps, Integer... front) {
            search.start(Image.unstarted(goal.lowEnd(rank), goal.lowEnd(rank) + 1, front));
            return search.finish(maxSteps, Long.MAX_VALUE, job);
        }
    }
}
