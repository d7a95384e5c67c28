package dev.treesolve.search.game;

import dev.treesolve.search.transposition.Entry;
import dev.treesolve.task.Frame;

/**
 * A frame on a game's stack. Its {@link #node} is a hash of the path, which only seeds the order of moves.
 *
 * <p>Threading: confined to its worker.
 */
final class GameFrame extends Frame {
    final Entry entry = new Entry();
    final Ordering ordering = new Ordering();

    int ply;

    /** The best result so far, from the mover's side. It is fail-soft: unlike {@link #alpha}, it may lie below the window. */
    long best;

    int bestMove;

    /** What the mover was sure of before any move was searched. */
    long firstAlpha;

    /** The move under way. */
    int move;

    /** Whether {@link #entry} has this position's key. */
    boolean remembered;

    GameFrame() {}

    private GameFrame(GameFrame parent) {
        super(parent);
    }

    /** Takes in the result of the move under way, which is from the first player's side. */
    void absorb(long result) {
        long value = result ^ side;
        if (value > best) {
            best = value;
            bestMove = move;
            if (value > alpha) {
                alpha = value;
            }
        }
    }

    /** Takes in a move that is known to be at least so good, if that cuts the others off, and returns whether it does. */
    boolean cutIfReached(int knownMove, long assured) {
        if ((assured ^ side) < beta) {
            return false;
        }
        move = knownMove;
        absorb(assured);
        return true;
    }

    /** Moves that the new window makes needless are never searched, so nothing beyond it can be claimed. */
    @Override
    public void narrow(long low, long high) {
        super.narrow(low, high);
        best = alpha;
    }

    @Override
    protected Frame newChild() {
        return new GameFrame(this);
    }
}
