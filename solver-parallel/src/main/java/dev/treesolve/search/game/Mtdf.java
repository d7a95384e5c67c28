package dev.treesolve.search.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.rules.Grades;

/**
 * Chooses the guesses of MTD(f), which closes in on a value by asking again and again "is it above this?". Answers that
 * are far from the truth come cheaply, so the order matters to the time, but never to the result.
 */
final class Mtdf {
    private static final int FIRST_HORIZON = 8;

    private Mtdf() {}

    /** Starts at a first guess, and strides outwards until it has overshot. Then it bisects. */
    static long nextMargin(long first, long lower, long upper, int rises, int falls) {
        long middle = (lower & upper) + ((lower ^ upper) >> 1);
        if ((rises > 0) == (falls > 0)) {
            return rises > 0 ? middle : first;
        }
        long step = (1L << Math.min(rises + falls - 1, 60)) - 1;
        if (rises > 0) {
            return Long.compareUnsigned(step, middle - lower) < 0 ? lower + step : middle;
        }
        return Long.compareUnsigned(step, upper - 1 - middle) < 0 ? upper - 1 - step : middle;
    }

    /** Asks first who wins, and then how soon. */
    static long nextGrade(long lower, long upper) {
        if (lower > 0) {
            return Cursor.winIn(horizon(upper, lower)) - 1;
        }
        if (upper < 0) {
            return -Cursor.winIn(horizon(-lower, -upper));
        }
        return upper > 0 ? 0 : -1;
    }

    /** Returns the plies within which to look next for a win that is sure to come. */
    private static int horizon(long soonest, long latest) {
        if (!Grades.isTimed(soonest)) {
            return 0;
        }
        int doubled = 2 * Grades.plies(soonest) + FIRST_HORIZON;
        return Grades.isTimed(latest) ? Math.min(doubled, (Grades.plies(soonest) + Grades.plies(latest)) / 2) : doubled;
    }
}
