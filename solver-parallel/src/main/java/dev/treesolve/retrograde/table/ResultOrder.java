package dev.treesolve.retrograde.table;

import dev.treesolve.array.Bisection;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Scale;

/** Which results the players prefer: the best rank, and then to win soonest, lose latest, or draw soonest. */
public final class ResultOrder {
    private final long highestLoss;
    private final long lowestWin;

    public ResultOrder(Scale scale) {
        this.lowestWin = firstRank(scale, Outcome.FIRST);
        this.highestLoss = firstRank(scale, Outcome.DRAW) - 1;
    }

    /** Returns 1, 0 or -1 as the mover wins, draws or loses. */
    public int sign(boolean firstMoves, long rank) {
        int sign = (rank >= lowestWin ? 1 : 0) - (rank <= highestLoss ? 1 : 0);
        return firstMoves ? sign : -sign;
    }

    /** Returns whether the mover prefers one result to another. */
    public boolean prefers(boolean firstMoves, long rank, int plies, long otherRank, int otherPlies) {
        if (rank != otherRank) {
            return (rank > otherRank) == firstMoves;
        }
        // As an unsigned number, an endless draw comes last.
        return sign(firstMoves, rank) < 0 ? plies > otherPlies : Integer.compareUnsigned(plies, otherPlies) < 0;
    }

    /** Returns the lowest rank that is at least so good for the first player. */
    private static long firstRank(Scale scale, Outcome outcome) {
        return Bisection.first(
                scale.lowest(), scale.highest(), rank -> scale.outcome(rank).rank() >= outcome.rank());
    }
}
