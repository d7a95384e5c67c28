package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.rules.EstimatedGame;
import dev.treesolve.rules.StateCursor;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.search.transposition.Transpositions;
import org.jspecify.annotations.Nullable;

/** The board of an {@link EstimatedGame}, whose positions are rated at a fixed ply, and not searched any further. */
final class HorizonBoard extends UserBoard {
    /** One ply above the horizon, rating the moves again costs less than a look at the table. */
    private static final int FEWEST_PLIES_REMEMBERED = 2;

    private final StateCursor<?> estimated;
    private final int horizon;

    HorizonBoard(Walker<?> walker, @Nullable Transpositions table, int horizon) {
        super(walker.cursor, walker, table);
        this.estimated = (StateCursor<?>) walker.cursor;
        this.horizon = horizon;
    }

    @Override
    boolean enter(GameFrame parent) {
        if (pliesLeft() > 1) {
            return super.enter(parent);
        }
        play(parent.move);
        return settleAt(estimated.isOver() ? ranks.ofScore(estimated.score(), horizon) : estimated.estimate());
    }

    @Override
    boolean findKey(Entry entry) {
        if (pliesLeft() < FEWEST_PLIES_REMEMBERED || !super.findKey(entry)) {
            return false;
        }
        entry.key[1] ^= depthInKey(pliesLeft());
        return true;
    }

    /** Returns the move that was best here in the search of one ply less. */
    @Override
    int hintForUnknown(Entry entry, Transpositions known) {
        if (pliesLeft() == FEWEST_PLIES_REMEMBERED) {
            return Ordering.NO_HINT;
        }
        long change = depthInKey(pliesLeft()) ^ depthInKey(pliesLeft() - 1);
        entry.key[1] ^= change;
        int move = known.read(entry) ? entry.move : Ordering.NO_HINT;
        entry.key[1] ^= change;
        return move;
    }

    private int pliesLeft() {
        return horizon - trail.plies();
    }

    /** A position has another estimate at each depth, and so another key. A chance collision could only spoil an estimate. */
    private static long depthInKey(int pliesLeft) {
        return SplitMix.draw(0, pliesLeft);
    }
}
