package dev.treesolve.proving.tree;

import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Workers;
import dev.treesolve.proving.Goal;
import dev.treesolve.proving.MoveBits;
import dev.treesolve.tree.Player;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * The strategy with the fewest leaves, in a graph with heavily shared nodes. It is found in one pass from the leaves up.
 *
 * <p>Threading: immutable.
 */
final class GraphStrategy {
    /** A strategy of so many nodes is written out path by path in a moment, and then fits the unfolded tree too. */
    private static final double MOST_NODES_UNFOLDED = 1 << 22;

    private final GraphTree graph;
    private final Goal goal;

    // By handle. A node from which the goal cannot be secured has 0 leaves.
    private final long[] leaves;
    private final int[] moves;

    GraphStrategy(GraphTree graph, Goal goal) {
        this.graph = graph;
        this.goal = goal;
        this.leaves = new long[graph.handles()];
        this.moves = new int[graph.handles()];
        graph.handlesChildrenFirst().forEach(node -> leaves[(int) node] = fewestLeaves(node));
    }

    /** Returns whether every strategy in a graph is small enough to be written out path by path. */
    static boolean canBeUnfolded(GraphTree graph) {
        double[] nodes = new double[graph.handles()];
        for (Player player : Player.values()) {
            graph.handlesChildrenFirst().forEach(node -> {
                double below = 0;
                for (int move = 0; move < graph.childCount(node); move++) {
                    double more = nodes[(int) graph.child(node, move)];
                    below = graph.mover(node) == player ? Math.max(below, more) : below + more;
                }
                nodes[(int) node] = 1 + below;
            });
            if (nodes[(int) graph.root()] > MOST_NODES_UNFOLDED) {
                return false;
            }
        }
        return true;
    }

    /** Returns the paths that the strategy covers, or {@link Long#MAX_VALUE} if there are more. */
    long leaves() {
        return leaves[(int) graph.root()];
    }

    /** Returns the moves as a walk from left to right meets them, which may turn back at nodes that it has met before. */
    MoveBits moves(boolean visitsNodesOnce, Workers job) {
        MoveBits bits = new MoveBits();
        BitSet visited = new BitSet();
        Deque<Long> ahead = new ArrayDeque<>();
        ahead.push(graph.root());
        while (!ahead.isEmpty()) {
            job.checkRunning();
            long node = ahead.pop();
            int count = graph.childCount(node);
            if (count == 0 || visited.get((int) node)) {
                continue;
            }
            if (visitsNodesOnce) {
                visited.set((int) node);
            }
            if (graph.mover(node) == goal.player()) {
                bits.add(moves[(int) node], count);
                ahead.push(graph.child(node, moves[(int) node]));
            } else {
                for (int move = count - 1; move >= 0; move--) {
                    ahead.push(graph.child(node, move));
                }
            }
        }
        return bits;
    }

    private long fewestLeaves(long node) {
        int count = graph.childCount(node);
        if (count == 0) {
            return goal.isMetBy(graph.rank(node)) ? 1 : 0;
        }
        boolean isOurs = graph.mover(node) == goal.player();
        long found = 0;
        for (int move = 0; move < count; move++) {
            long below = leaves[(int) graph.child(node, move)];
            if (!isOurs && below == 0) {
                return 0;
            } else if (!isOurs) {
                found = found + below < 0 ? Long.MAX_VALUE : found + below;
            } else if (below > 0 && (found == 0 || below < found)) {
                found = below;
                moves[(int) node] = move;
            }
        }
        return found;
    }
}
