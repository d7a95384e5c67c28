package dev.treesolve.search.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.rules.StateCursor;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.search.transposition.Repeats;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Frame;
import org.jspecify.annotations.Nullable;

/** The board of a user's game, which is played on its immutable states or on its own cursor. */
class UserBoard extends Board {
    /** Where subtrees tend to be this large for each move, it pays to play them all just to choose their order. */
    private static final long WORK_WORTH_RATING_A_MOVE = 16;

    /** In a game whose positions seem never to repeat, only subtrees that tend to be this large are looked up. */
    private static final long WORK_WORTH_A_LOOK = 256;

    /** Two lines that have met are told apart by their last so many moves. */
    private static final int PLIES_HASHED = 16;

    private final Cursor<?> cursor;
    private final @Nullable StateCursor<?> states;

    /** Null once the table is known to be worth using. */
    private @Nullable Repeats repeats;

    /** The last class of move that was found to have a hash code fit to be its digest. */
    private @Nullable Class<?> hashedClass;

    UserBoard(Cursor<?> cursor, Walker<?> walker, @Nullable Transpositions table) {
        super(walker, table);
        this.cursor = cursor;
        this.states = cursor instanceof StateCursor<?> onStates ? onStates : null;
        // Deepening meets each position again and again, so there a table pays even if lines of play never meet.
        boolean isOnTrial = StateCursor.takesStates(cursor) && !(this instanceof HorizonBoard);
        this.repeats = table != null && isOnTrial ? table.repeats : null;
    }

    @Override
    boolean enter(GameFrame parent) {
        int ply = parent.ply + 1;
        play(parent.move);

        // 1. The game's own bounds.
        long lower = ranks.ofLowerBound(cursor.lowerBound(), ply);
        if (startsSettled(parent, lower, ranks.ofUpperBound(cursor.upperBound(), ply))) {
            return false;
        }

        // 2. The transposition table. States can wait to list their moves, but only its moves show that a
        // cursor's game is over.
        GameFrame frame = (GameFrame) parent.child();
        Transpositions known = table;
        int count = states == null ? cursor.findMoves() : -1;
        int hint = Ordering.NO_HINT;
        frame.remembered = known != null && count != 0 && looksUp(parent, frame.entry);
        if (known != null && frame.remembered) {
            boolean isKnown = known.read(frame.entry);
            if (isKnown && isSettledBy(frame.entry, ply)) {
                return false;
            }
            hint = isKnown ? frame.entry.move : hintForUnknown(frame.entry, known);
        }

        // 3. The end of the game. If it is not here, a win takes another ply at least (mate distance pruning).
        if (states == null ? count == 0 : states.isOver()) {
            return settleAt(ranks.ofScore(cursor.score(), ply));
        }
        if (ranks.areGrades() && isSettledBy(-Cursor.winIn(ply + 1), Cursor.winIn(ply + 1))) {
            return false;
        }
        count = states == null ? count : cursor.findMoves();
        return open(frame, cursor.mover(), count, hint);
    }

    @Override
    boolean remembers() {
        return table != null && repeats == null;
    }

    @Override
    void undo() {
        cursor.undo();
        trail.pop();
    }

    /**
     * Where points are banked, the best move tends to earn another turn, or else to raise the mover's bound the most.
     * Kalah(5, 3) then plays a fifth of the moves.
     */
    @Override
    void lookAhead(GameFrame frame) {
        if (states == null
                || ranks.areGrades()
                || typicalWork(frame.ply) < WORK_WORTH_RATING_A_MOVE * frame.count
                || frame.count > Ordering.MAX_RANKED
                || states.hasOwnOrder()
                || assured(frame) == Long.MIN_VALUE) {
            return;
        }
        long[] merits = frame.ordering.merits(frame.count);
        for (int move = 0; move < frame.count; move++) {
            play(move);
            boolean movesAgain = !states.isOver() && Frame.sideOf(cursor.mover()) == frame.side;
            merits[move] = movesAgain ? Long.MAX_VALUE : assured(frame);
            undo();
        }
        frame.ordering.sortByMerit(frame.count);
    }

    @Override
    void hashMoves(int[] hashes, int count) {
        for (int move = 0; move < count; move++) {
            long digest = digest(cursor.move(move));
            hashes[move] = (int) (((digest ^ digest >>> 29) * 0x9E3779B97F4A7C15L) >>> 33);
        }
    }

    private long digest(@Nullable Object move) {
        if (move != null && move.getClass() == hashedClass) {
            return move.hashCode();
        }
        if (move instanceof Long number) {
            return number;
        }
        hashedClass = move != null && MoveDigest.isHashCode(move.getClass()) ? move.getClass() : hashedClass;
        return MoveDigest.of(move);
    }

    /** Fills in all of a key but its mover, and returns true if the position is one to remember. */
    boolean findKey(Entry entry) {
        if (!cursor.isWorthRemembering() || !cursor.key(entry.key)) {
            return false;
        }
        if (states != null) {
            entry.keyObject = states.keyObject();
        }
        return true;
    }

    /** Returns the move to try first in a position that the table does not have. */
    int hintForUnknown(Entry entry, Transpositions known) {
        return Ordering.NO_HINT;
    }

    final void play(int move) {
        trail.push(move);
        cursor.play(move);
    }

    /** Fills in a child's key, and returns whether to use the table, which takes only the results of null windows. */
    private boolean looksUp(GameFrame parent, Entry entry) {
        boolean isNullWindow = parent.alpha + 1 == parent.beta;
        Repeats watched = repeats;
        if (watched == null) {
            return isNullWindow && identify(entry);
        }
        if ((!watched.isOnTrial() && typicalWork(parent.ply + 1) < WORK_WORTH_A_LOOK && !watched.areSeen())
                || !identify(entry)) {
            return false;
        }
        int line = trail.plies();
        for (int ply = Math.max(0, trail.plies() - PLIES_HASHED); ply < trail.plies(); ply++) {
            line = 0x9E3779B1 * line + trail.index(ply);
        }
        watched.note(entry, line);
        repeats = watched.areSeen() ? null : watched;
        return isNullWindow;
    }

    /**
     * Fills in the key of the position at the cursor, with its mover, and returns true if it has one. A finished game has
     * no mover, and may share its key with one that is not. So the rules must be asked first, unless the key is all of
     * the state.
     */
    private boolean identify(Entry entry) {
        boolean hasKey = states != null && states.isOwnKey() && findKey(entry);
        // A key that is kept as an object is compared by its own equals, which may overlook the mover.
        if (hasKey && entry.keyObject == null) {
            entry.side = Entry.SIDE_IN_KEY;
            return true;
        }
        if ((states != null && states.isOver()) || !(hasKey || findKey(entry))) {
            return false;
        }
        entry.side = Frame.sideOf(cursor.mover());
        return true;
    }

    /** Returns the game's bound at the cursor, from the side of a frame's mover. */
    private long assured(GameFrame frame) {
        return frame.side == 0 ? cursor.lowerBound() : ~cursor.upperBound();
    }
}
