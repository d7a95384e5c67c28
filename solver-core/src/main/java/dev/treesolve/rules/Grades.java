package dev.treesolve.rules;

import dev.treesolve.game.Cursor;

/**
 * The scale on which a game without margins is searched. A draw is 0, and a win is {@link Cursor#winIn} the plies from
 * the root to the end, so a sooner one is worth more. Small numbers occur only as bounds: 1 is below every win.
 */
public final class Grades {
    private static final long WIN = Cursor.winIn(0);

    /** Near enough to {@link #WIN} that no round number, such as a billion, passes for a win at some distance. */
    private static final long TIMED = WIN - 4L * Trail.MAX_PLIES;

    private Grades() {}

    /** Returns the grade of a game that ends with a score, so many plies from the root. */
    public static long ofScore(long score, int ply) {
        return Long.signum(score) * (WIN - ply);
    }

    /** Returns a grade as it looks from so many plies earlier, or later if they are negative. */
    public static long delayed(long grade, int plies) {
        return isTimed(grade) ? grade - (long) Long.signum(grade) * plies : grade;
    }

    /** Turns a game's upper bound, which may be a plain score, into a grade as seen from the root. */
    public static long ofUpperBound(long bound, int ply) {
        if (bound > 0) {
            return (bound < TIMED || bound > WIN ? WIN : bound) - ply;
        }
        return bound > -TIMED || bound < -WIN ? Long.signum(bound) : bound + ply;
    }

    public static long ofLowerBound(long bound, int ply) {
        return -ofUpperBound(-Math.max(bound, -Long.MAX_VALUE), ply);
    }

    /** Returns whether a grade says when a win comes, and not just that it does. */
    public static boolean isTimed(long grade) {
        return Math.abs(grade) >= TIMED && Math.abs(grade) < 2 * WIN - TIMED;
    }

    /** Returns the plies to the win that a timed grade stands for. */
    public static int plies(long grade) {
        return (int) (WIN - Math.abs(grade));
    }
}
