package dev.treesolve.task;

import dev.treesolve.tree.Player;
import org.jspecify.annotations.Nullable;

/**
 * A node on one worker's private stack. Frames are chained on the heap and reused, so depth is no limit, descending
 * allocates nothing, and a worker can give its stack away.
 *
 * <p>Ranks here are from the mover's side, so every frame maximises. The second player's are complemented, which
 * reverses their order and, unlike negation, cannot overflow.
 *
 * <p>Threading: confined to its worker.
 */
public class Frame {
    /** The first frame is its own parent. */
    public final Frame parent;

    public final int level;

    public long node;

    /** 0 if the first player moves, and all ones if the second does. */
    public long side;

    /** What the mover is sure of. */
    public long alpha;

    /** What the opponent can hold the mover to, elsewhere. */
    public long beta;

    /** The best result so far, in a loop that is fail-soft: unlike {@link #alpha}, it may lie outside the window. */
    public long best;

    public long order;

    public int count;

    /** The position in {@link #order} of the next move to start. */
    public int next;

    /** The move under way, in a loop that needs it. */
    public int move;

    /** The position at which to stop: {@link #count}, unless later moves belong to others. */
    public int end;

    /** The worker's step count when it came to this node. */
    public long enteredAt;

    /** Whether the window is only a test of whether the node reaches {@link #scouted}, as in an {@link OpenNode}. */
    public boolean isScout;

    /** From the first player's side. */
    public long scouted;

    private @Nullable MoveOrder dealer;
    private @Nullable Frame child;

    public Frame() {
        this.parent = this;
        this.level = 0;
    }

    protected Frame(Frame parent) {
        this.parent = parent;
        this.level = parent.level + 1;
    }

    public static long sideOf(Player mover) {
        return mover == Player.FIRST ? 0 : -1;
    }

    public Frame child() {
        Frame below = child;
        if (below == null) {
            below = newChild();
            child = below;
        }
        return below;
    }

    boolean hasChild() {
        return child != null;
    }

    protected Frame newChild() {
        return new Frame(this);
    }

    /** Takes the next move. */
    public int nextMove() {
        if (MoveOrder.isListed(count)) {
            return MoveOrder.listedMove(order, next++);
        }
        if (dealer == null) {
            dealer = new MoveOrder();
        }
        return dealer.move(order, count, next++);
    }

    /** Returns the frame below this one, set to start on a node. Its window is left to the caller. */
    public Frame enter(long childNode, Player mover, int childCount, long childOrder, long step) {
        Frame below = child();
        below.node = childNode;
        below.side = sideOf(mover);
        below.order = childOrder;
        below.count = childCount;
        below.best = Long.MIN_VALUE;
        below.next = 0;
        below.end = childCount;
        below.enteredAt = step;
        below.isScout = false;
        return below;
    }

    public void scout(boolean scouts, long rank) {
        isScout = scouts;
        scouted = rank;
    }

    /** Returns the window's lower end, from the first player's side. */
    public long low() {
        return side == 0 ? alpha : ~beta;
    }

    public long high() {
        return side == 0 ? beta : ~alpha;
    }

    public void setWindow(long low, long high) {
        alpha = side == 0 ? low : ~high;
        beta = side == 0 ? high : ~low;
    }

    /** Moves that the new window makes needless are never searched, so nothing beyond it can be claimed. */
    public void narrow(long low, long high) {
        setWindow(OpenNode.clamp(low(), low, high), OpenNode.clamp(high(), low, high));
        best = alpha;
    }
}
