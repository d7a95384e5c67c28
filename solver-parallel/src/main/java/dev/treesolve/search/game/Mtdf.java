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
