package dev.treesolve.search.game;

import dev.treesolve.rules.Trail;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.tree.Player;
import org.jspecify.annotations.Nullable;

/**
 * A cursor as a search uses it: it plays a move, and tells what is known of the new position without any search, from the
 * game's bounds, the transposition table and the end of the game.
 *
 * <p>Each kind of cursor has a subclass, which asks those questions in the cheapest order. Only subclasses call the cursor,
 * since it is they that are copied for each class of cursor, so that the JIT can inline it.
 *
 * <p>Threading: for one thread at a time.
 */
abstract class Board {
    /** Deeper plies share their means with shallower ones. */
    private static final int PLIES_MEASURED = 128;

    final Walker<?> walker;
    final Trail trail;
    final Ranks ranks;
    final @Nullable Transpositions table;

    /** By ply: a running mean of the steps below a position, times 16. */
    private final long[] typicalWork = new long[PLIES_MEASURED];

    // The position last entered: the window that it was given, and the bounds that are known of it.
    private long low;
    private long high;
    private long lower;
    private long upper;

    Board(Walker<?> walker, @Nullable Transpositions table) {
        this.walker = walker;
        this.trail = walker.trail;
        this.ranks = walker.ranks;
        this.table = table;
    }

    /**
     * Plays a frame's move. Returns true if the new position needs a search, for which the frame's child is then ready.
     * Otherwise the position has a {@link #result}. Either way the caller must {@link #undo} the move.
     */
    abstract boolean enter(GameFrame parent);

    abstract void undo();

    /** Tries the moves of a frame that was just entered, where that pays, to put them in order or to decide the frame. */
    abstract void lookAhead(GameFrame frame);

    /** Writes a hash of each of the present position's moves, which is not negative. */
    void hashMoves(int[] hashes, int count) {
        throw new UnsupportedOperationException("this board's moves are not learnt");
    }

    /** Returns whether the table keeps what is finished, so that a move can be put off with little loss. */
    boolean remembers() {
        return table != null;
    }

    /** Returns the fail-soft result of a position that needed no search. */
    final long result() {
        return lower >= high ? lower : upper;
    }

    final long typicalWork(int ply) {
        return typicalWork[ply & (PLIES_MEASURED - 1)] >> 4;
    }

    final void noteWork(int ply, long work) {
        typicalWork[ply & (PLIES_MEASURED - 1)] += work - typicalWork(ply);
    }

    /** Starts on a child of a frame, and returns whether its first bounds settle it. */
    final boolean startsSettled(GameFrame parent, long lowerBound, long upperBound) {
        low = parent.low();
        high = parent.high();
        assert low < high : "a closed window is never searched";
        lower = lowerBound;
        upper = upperBound;
        return isSettled();
    }

    /** Adds further bounds, and returns whether the position is now settled. */
    final boolean isSettledBy(long lowerBound, long upperBound) {
        lower = Math.max(lower, lowerBound);
        upper = Math.min(upper, upperBound);
        return isSettled();
    }

    /** Adds the bounds of an entry that the table has filled in. */
    final boolean isSettledBy(Entry known, int ply) {
        assert low + 1 == high : "the table takes only the results of null windows";
        return isSettledBy(ranks.delayed(known.lower, ply), ranks.delayed(known.upper, ply));
    }

    /** Gives the position its rank, and returns false, as {@link #enter} must then. */
    final boolean settleAt(long rank) {
        lower = rank;
        upper = rank;
        return false;
    }

    /** Readies a frame to search the position, and returns true, as {@link #enter} must then. */
    final boolean open(GameFrame frame, Player mover, int count, int hint) {
        frame.side = Frame.sideOf(mover);
        frame.setWindow(Math.max(lower, low), Math.min(upper, high));
        frame.firstAlpha = frame.alpha;
        frame.best = frame.side == 0 ? lower : ~upper;
        frame.ply = trail.plies();
        frame.count = count;
        frame.end = count;
        frame.next = 0;
        frame.order = MoveOrder.LEFT_TO_RIGHT;
        frame.ordering.reset(hint < count ? hint : Ordering.NO_HINT);
        return true;
    }

    private boolean isSettled() {
        return lower >= high || upper <= low || lower >= upper;
    }
}
