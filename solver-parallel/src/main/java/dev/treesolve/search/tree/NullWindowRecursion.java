package dev.treesolve.search.tree;

import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;

/**
 * Searches by plain recursion, which keeps its state in registers, and is half as fast again as a loop over frames. It
 * notes its path only on the way out of a pause, so it can still be cancelled, shared and saved at any depth.
 */
final class NullWindowRecursion extends NullWindowSearch {
    /** Deeper nodes are reached by pausing, which moves the stack to the heap. */
    private static final int MAX_DEPTH = 96;

    private final Tree tree;
    private final boolean shuffles;
    private final boolean leavesFirst;
    private final long orderKey;
    private final long coinFactor;

    // By depth, after a pause: a node, and how many of its moves were started.
    private final long[] pausedNodes = new long[MAX_DEPTH + 1];
    private final int[] startedMoves = new int[MAX_DEPTH + 1];
    private int pausedDepth;

    private long goal;
    private long pauseAt;
    private OpenNode assignment;

    @SuppressWarnings("NullAway.Init") // Each search sets the assignment.
    NullWindowRecursion(Tree tree, Plan plan, boolean leavesFirst) {
        this.tree = tree;
        this.shuffles = plan.shuffles(tree.scale());
        this.leavesFirst = leavesFirst;
        this.orderKey = MoveOrder.key(plan.seed());
        this.coinFactor = shuffles ? 0xD6E8FEB86659FD93L : 0;
    }

    /**
     * A coin says whether to go forwards or backwards. Every move is then half-way on average, which is all that the
     * randomized algorithm's bound needs. Leaves go first, since each may decide the node for the price of one read.
     */
    @Override
    long order(long node, int count) {
        if (shuffles && count > MAX_REORDERED) {
            return MoveOrder.shuffled(orderKey, node, count);
        }
        long order = MoveOrder.eitherWay(goesBackwards(node), count);
        if (!leavesFirst || !MoveOrder.isListed(count)) {
            return order;
        }
        long innerMoves = tree instanceof LevelOrderTree stored ? stored.innerMoves(node, count) : 0;
        long leaves = 0;
        long inner = 0;
        int leafBits = 0;
        int innerBits = 0;
        for (int position = 0; position < count; position++) {
            int move = MoveOrder.listedMove(order, position);
            int isInner = tree instanceof LevelOrderTree
                    ? -(int) (innerMoves >>> move & 1)
                    : -tree.childCount(tree.child(node, move)) >> 31;
            inner |= (long) (move & isInner) << innerBits;
            leaves |= (long) (move & ~isInner) << leafBits;
            innerBits += 4 & isInner;
            leafBits += 4 & ~isInner;
        }
        return leaves | inner << leafBits;
    }

    @Override
    int search(long node, int count, long high, long maxLeaves, OpenNode current) {
        goal = high;
        pauseAt = leavesRead + maxLeaves;
        assignment = current;
        pausedDepth = 0;
        return searchInner(node, count, 0);
    }

    @Override
    Frame unwind(Frame parent, long low, long high, long step) {
        Frame frame = parent;
        for (int depth = 0; depth <= pausedDepth; depth++) {
            long node = pausedNodes[depth];
            int count = tree.childCount(node);
            frame = frame.enter(node, tree.mover(node), count, order(node, count), step);
            frame.next = startedMoves[depth];
            frame.setWindow(low, high);
        }
        return frame;
    }

    private int searchInner(long node, int count, int depth) {
        int good = tree.mover(node) == Player.FIRST ? REACHES : FALLS_SHORT;
        if (count != 2 || leavesFirst) {
            return searchMoves(node, count, depth, good);
        }
        if (mustPause(depth)) {
            return pause(node, 0, depth);
        }
        // Two moves need no loop.
        int move = (int) goesBackwards(node) & 1;
        int result = visit(tree.child(node, move), depth);
        if (result == good) {
            return result;
        }
        if (result == PAUSED) {
            return pause(node, 1, depth);
        }
        result = visit(tree.child(node, move ^ 1), depth);
        return result == PAUSED ? pause(node, 2, depth) : result;
    }

    private int searchMoves(long node, int count, int depth, int good) {
        boolean isListed = MoveOrder.isListed(count);
        if (shuffles && count > MAX_REORDERED) {
            // Only a frame can deal so many moves.
            return pause(node, 0, depth);
        }
        long order = order(node, count);
        for (int position = 0; ; order >>>= 4) {
            if (mustPause(depth)) {
                return pause(node, position, depth);
            }
            int move = isListed ? (int) order & 0xF : goesBackwards(node) == 0 ? position : count - 1 - position;
            int result = visit(tree.child(node, move), depth);
            position++;
            if (result == PAUSED) {
                return pause(node, position, depth);
            }
            if (position == count || result == good) {
                return result;
            }
        }
    }

    private int visit(long node, int parentDepth) {
        int count = tree.childCount(node);
        if (count != 0) {
            return searchInner(node, count, parentDepth + 1);
        }
        long rank = tree.rank(node);
        leavesRead++;
        return rank >= goal ? REACHES : FALLS_SHORT;
    }

    /** Returns all ones or 0. It is one multiplication, since the next node cannot be made until it is known. */
    private long goesBackwards(long node) {
        return ((node ^ orderKey) * coinFactor) >> 63;
    }

    private boolean mustPause(int depth) {
        return leavesRead >= pauseAt || depth == MAX_DEPTH || assignment.needsAttentionPlain();
    }

    private int pause(long node, int started, int depth) {
        pausedNodes[depth] = node;
        startedMoves[depth] = started;
        pausedDepth = Math.max(pausedDepth, depth);
        return PAUSED;
    }
}
