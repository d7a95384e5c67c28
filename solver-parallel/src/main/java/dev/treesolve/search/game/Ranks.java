package dev.treesolve.search.game;

import dev.treesolve.rules.Grades;

/**
 * Turns a cursor's scores and bounds into ranks, as seen from a root that lies so many plies above.
 *
 * @param loss with {@code win}, the margins that end a {@link Kind#RACE}
 */
record Ranks(Kind kind, long loss, long win) {
    static final Ranks MARGINS = new Ranks(Kind.MARGINS, 0, 0);
    static final Ranks GRADES = new Ranks(Kind.GRADES, 0, 0);

    enum Kind {
        MARGINS,

        /** The {@link Grades} of a game without margins. */
        GRADES,

        /** Grades for a game with margins, which a player is taken to win as soon as they are sure of some margin. */
        RACE
    }

    boolean areGrades() {
        return kind != Kind.MARGINS;
    }

    long ofScore(long score, int ply) {
        if (kind == Kind.MARGINS) {
            return score;
        }
        return Grades.ofScore(kind == Kind.GRADES ? score : outcome(score), ply);
    }

    long ofLowerBound(long bound, int ply) {
        if (kind == Kind.GRADES) {
            return Grades.ofLowerBound(bound, ply);
        }
        return ofScore(bound, ply);
    }

    long ofUpperBound(long bound, int ply) {
        if (kind == Kind.GRADES) {
            return Grades.ofUpperBound(bound, ply);
        }
        return ofScore(bound, ply);
    }

    /** Returns a rank as it looks from so many plies earlier, or later if they are negative. */
    long delayed(long rank, int plies) {
        return kind == Kind.MARGINS ? rank : Grades.delayed(rank, plies);
    }

    private int outcome(long margin) {
        return margin >= win ? 1 : margin <= loss ? -1 : 0;
    }
}
