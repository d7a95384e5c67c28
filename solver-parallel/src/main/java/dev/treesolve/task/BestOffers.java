package dev.treesolve.task;

import org.jspecify.annotations.Nullable;

/**
 * What the {@link SplitPolicy} has worked out about an open node and all below it. An <em>offer</em> is a place to work,
 * with the chance that its work is needed if the node's mover loses, and if they win.
 *
 * <p>Which offer is best depends on whether the node is won, and some of the evidence for that lies outside it. So two are
 * kept: the best for a pessimist, and for an optimist. They are plain fields, to touch few cache lines under the lock.
 *
 * <p>Threading: guarded by the {@link Frontier}.
 */
final class BestOffers {
    /** The odds against a win that the pessimist starts from, and those in favour for the optimist. */
    private static final float LONG_ODDS = 10;

    private static final float MAX_EVIDENCE = 1e6f;

    /** Whether the rest still holds. A new node is outdated when it joins the open tree. */
    boolean isCurrent = true;

    /** Held by the top of a band, while that is in the queue. */
    Bands.@Nullable Ticket ticket;

    /** How much likelier all that was seen below the node is if its mover wins than if they lose. */
    float evidenceOfWin = 1;

    /** The chance that this is its parent's winning move, times the evidence for that. */
    float weightAsTheWinner;

    @Nullable
    OpenNode pessimist;

    float pessimistIfLost;
    float pessimistIfWon;

    @Nullable
    OpenNode optimist;

    float optimistIfLost;
    float optimistIfWon;

    /** Starts to collect offers anew. */
    void reset(float evidence) {
        isCurrent = true;
        evidenceOfWin =
                evidence > MAX_EVIDENCE ? MAX_EVIDENCE : evidence < 1 / MAX_EVIDENCE ? 1 / MAX_EVIDENCE : evidence;
        pessimist = null;
        optimist = null;
    }

    /** Of equal offers, the last is kept. */
    void offer(OpenNode place, float ifLost, float ifWon) {
        if (pessimist == null
                || LONG_ODDS * (ifLost - pessimistIfLost) + evidenceOfWin * (ifWon - pessimistIfWon) >= 0) {
            pessimist = place;
            pessimistIfLost = ifLost;
            pessimistIfWon = ifWon;
        }
        if (optimist == null || (ifLost - optimistIfLost) + LONG_ODDS * evidenceOfWin * (ifWon - optimistIfWon) >= 0) {
            optimist = place;
            optimistIfLost = ifLost;
            optimistIfWon = ifWon;
        }
    }

    /** Returns the place of the better offer, going by this node's own evidence. */
    @Nullable
    OpenNode best() {
        return chance(optimistIfLost, optimistIfWon) > chance(pessimistIfLost, pessimistIfWon) ? optimist : pessimist;
    }

    float bestChance() {
        return optimist == null
                ? 0
                : Math.max(chance(optimistIfLost, optimistIfWon), chance(pessimistIfLost, pessimistIfWon));
    }

    private float chance(float ifLost, float ifWon) {
        return (ifLost + evidenceOfWin * ifWon) / (1 + evidenceOfWin);
    }
}
