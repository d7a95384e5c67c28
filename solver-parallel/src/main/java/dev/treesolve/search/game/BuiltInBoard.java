package dev.treesolve.search.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Frame;
import org.jspecify.annotations.Nullable;

/** The board of a built-in game. Its cursor {@link KeepsTurn}, so a position is looked up before its moves are found. */
final class BuiltInBoard extends Board {
    /** Where subtrees tend to be this large, it pays to look up every move before searching any. */
    private static final int WORK_WORTH_LOOKING_AHEAD = 30;

    private static final int MOVES_LOOKED_AHEAD = 16;

    private final Cursor<?> cursor;

    // The positions that a look ahead has found keys for, and the moves that lead to them.
    private final Entry[] ahead = new Entry[MOVES_LOOKED_AHEAD];
    private final int[] movesAhead = new int[MOVES_LOOKED_AHEAD];

    BuiltInBoard(Cursor<?> cursor, Walker<?> walker, @Nullable Transpositions table) {
        super(walker, table);
        this.cursor = cursor;
        for (int index = 0; index < ahead.length; index++) {
            ahead[index] = new Entry();
        }
    }

    @Override
    boolean enter(GameFrame parent) {
        int ply = parent.ply + 1;
        play(parent.move);
        if (startsSettled(parent, lowerBound(ply), upperBound(ply))) {
            return false;
        }
        GameFrame frame = (GameFrame) parent.child();
        Transpositions known = table;
        int hint = Ordering.NO_HINT;
        frame.remembered = known != null && identify(frame.entry);
        if (known != null && frame.remembered && known.read(frame.entry)) {
            if (isSettledBy(frame.entry, ply)) {
                return false;
            }
            hint = frame.entry.move;
        }
        int count = cursor.findMoves();
        return count == 0 ? settleAt(ranks.ofScore(cursor.score(), ply)) : open(frame, cursor.mover(), count, hint);
    }

    @Override
    void undo() {
        cursor.undo();
        trail.pop();
    }

    /**
     * The enhanced transposition cutoff: closes a frame at once if some move is known to decide it. All keys are found
     * first, so that their cache misses overlap. Connect Four on 6 by 6 then reads a third fewer leaves, in a tenth less time.
     */
    @Override
    void lookAhead(GameFrame frame) {
        Transpositions known = table;
        if (known == null || frame.count == 1 || typicalWork(frame.ply) < WORK_WORTH_LOOKING_AHEAD) {
            return;
        }
        int ply = frame.ply + 1;
        int keys = 0;
        for (int place = 0; place < Math.min(frame.count, MOVES_LOOKED_AHEAD); place++) {
            int move = frame.ordering.moveAt(place);
            play(move);
            long assured = frame.side == 0 ? lowerBound(ply) : upperBound(ply);
            if (identify(ahead[keys])) {
                movesAhead[keys++] = move;
            }
            undo();
            if (frame.cutIfReached(move, assured)) {
                return;
            }
        }
        for (int key = 0; key < keys; key++) {
            Entry entry = ahead[key];
            if (known.read(entry)
                    && frame.cutIfReached(
                            movesAhead[key], ranks.delayed(frame.side == 0 ? entry.lower : entry.upper, ply))) {
                return;
            }
        }
    }

    /** Fills in the key of the position at the cursor, and returns true if it is one to remember. */
    private boolean identify(Entry entry) {
        if (!cursor.isWorthRemembering() || !cursor.key(entry.key)) {
            return false;
        }
        entry.side = Frame.sideOf(cursor.mover());
        return true;
    }

    private long lowerBound(int ply) {
        return ranks.ofLowerBound(cursor.lowerBound(), ply);
    }

    private long upperBound(int ply) {
        return ranks.ofUpperBound(cursor.upperBound(), ply);
    }

    private void play(int move) {
        trail.push(move);
        cursor.play(move);
    }
}
