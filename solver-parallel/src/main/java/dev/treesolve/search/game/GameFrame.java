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

    int bestMove;

    /** What the mover was sure of before any move was searched. */
    long firstAlpha;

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

    @Override
    protected Frame newChild() {
        return new GameFrame(this);
    }
}
