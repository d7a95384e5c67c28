package dev.treesolve.search.tree;

import dev.treesolve.array.Complete;
import dev.treesolve.array.UniformTree;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/** The search loop again, as plain recursion over a known shape. It visits the same leaves, several times faster. */
final class RecursiveFinisher extends Finisher {
    private final Tree tree;
    private final Complete heights;
    private final int branching;
    private final long secondMoves;
    private final int maxHeight;
    private final boolean shuffles;
    private final long orderKey;
    private final MoveOrder[] moves;
    private final boolean pairsOfBits;
    private final boolean leavesMayBeSlow;

    RecursiveFinisher(Tree tree, Plan plan, int maxReads) {
        this.tree = tree;
        this.heights = (Complete) tree;
        UniformTree uniform = heights.asUniform();
        this.branching = uniform.shape().branching();
        this.secondMoves = uniform.shape().secondMoves();
        this.maxHeight = uniform.shape().heightWithin(maxReads);
        this.moves = MoveOrder.byHeight(maxHeight);
        this.shuffles = plan.shuffles(tree.scale());
        this.orderKey = MoveOrder.key(plan.seed());
        this.pairsOfBits = branching == 2 && tree.scale() == Scale.WIN_LOSS;
        this.leavesMayBeSlow = !uniform.isProcessorBound();
    }

    @Override
    boolean accepts(long node) {
        return heights.heightOf(node) <= maxHeight;
    }

    @Override
    long finish(long node, long low, long high) {
        int height = heights.heightOf(node);
        if (pairsOfBits) {
            return decide(node, height);
        }
        return side(height) == 0 ? search(node, height, low, high) : ~search(node, height, ~high, ~low);
    }

    private long search(long node, int height, long alpha, long beta) {
        if (height == 1) {
            return searchLeaves(node, alpha, beta);
        }
        long order = order(node);
        long turn = side(height) ^ side(height - 1);
        long best = alpha;
        int position = 0;
        do {
            long child = tree.child(node, move(height, order, position));
            long low = turn == 0 ? best : ~beta;
            long high = turn == 0 ? beta : ~best;
            best = Math.max(
                    best, turn ^ (height == 2 ? searchLeaves(child, low, high) : search(child, height - 1, low, high)));
        } while (best < beta && ++position < branching);
        return best;
    }

    private long searchLeaves(long node, long alpha, long beta) {
        long order = order(node);
        long side = side(1);
        long best = alpha;
        int position = 0;
        do {
            best = Math.max(best, tree.rank(tree.child(node, move(1, order, position++))) ^ side);
        } while (best < beta && position < branching);
        leavesRead += position;
        return best;
    }

    /** With two moves and two results there is no window to keep, and no loop. */
    private long decide(long node, int height) {
        // Asked for together, the two children can share whatever the tree computes for their parent.
        long left = tree.child(node, 0);
        long both = left ^ tree.child(node, 1);
        long first = left ^ (shuffles ? both & MoveOrder.swapsTwo(orderKey, node) : 0);
        long good = side(height) | 1;
        if (height > 1) {
            return decide(first, height - 1) == good ? good : decide(first ^ both, height - 1);
        }
        long firstRank = tree.rank(first);
        long undecided = (firstRank ^ good) >> 63;
        leavesRead += 1 - undecided;
        // If a quick leaf decides, it is fetched again in place of the second, which saves a coin-toss of a branch.
        return leavesMayBeSlow && firstRank == good ? good : tree.rank(first ^ (both & undecided));
    }

    private long order(long node) {
        return shuffles ? MoveOrder.shuffled(orderKey, node, branching) : MoveOrder.LEFT_TO_RIGHT;
    }

    private int move(int height, long order, int position) {
        return shuffles ? moves[height].move(order, branching, position) : position;
    }

    private long side(int height) {
        return -(secondMoves >>> height & 1);
    }
}
