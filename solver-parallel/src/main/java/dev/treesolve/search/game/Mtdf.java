package dev.treesolve.search.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.rules.Grades;

/**
 * Chooses the guesses of MTD(f), which closes in on a value by asking again and again "is it above this?". Answers that
 * are far from the truth come cheaply, so the order matters to the time, but never to the result.
 */
final class Mtdf {
    private static final int FIRST_HORIZON = 8;

    /** So many passes ask for a win just one ply sooner than the last that was found. */
    private static final int DESCENTS = 5;

    private Mtdf() {}

    /**
     * Asks first who wins, and then how soon.
     *
     * @param descends whether to start from the win that was found. Without a game's bounds, to show that there is no win
     *     within some plies costs far more than to find one, so that is best done only once. Domineering on 6 by 6 then
     *     plays a third of the moves
     */
    static long nextGrade(long lower, long upper, int rises, int falls, boolean descends) {
        if (lower > 0) {
            return Cursor.winIn(horizon(upper, lower, descends && rises <= DESCENTS)) - 1;
        }
        if (upper < 0) {
            return -Cursor.winIn(horizon(-lower, -upper, descends && falls <= DESCENTS));
        }
        return upper > 0 ? 0 : -1;
    }

    /** Returns the plies within which to look next for a win that is sure to come. */
    private static int horizon(long soonest, long latest, boolean descends) {
        if (descends && Grades.isTimed(latest)) {
            return Grades.plies(latest) - 1;
        }
        if (!Grades.isTimed(soonest)) {
            return 0;
        }
        int doubled = 2 * Grades.plies(soonest) + FIRST_HORIZON;
        return Grades.isTimed(latest) ? Math.min(doubled, (Grades.plies(soonest) + Grades.plies(latest)) / 2) : doubled;
    }
}
