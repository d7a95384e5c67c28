package dev.treesolve.proving.tree;

import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Workers;
import dev.treesolve.proving.Goal;
import dev.treesolve.proving.MoveBits;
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
    private final double[] nodes;
    private final int[] moves;

    GraphStrategy(GraphTree graph, Goal goal) {
        this.graph = graph;
        this.goal = goal;
        this.leaves = new long[graph.handles()];
        this.nodes = new double[graph.handles()];
        this.moves = new int[graph.handles()];
        graph.handlesChildrenFirst().forEach(node -> choose((int) node));
    }

    /** Returns whether the strategy is small enough to be written out path by path. */
    boolean canBeUnfolded() {
        return nodes[(int) graph.root()] <= MOST_NODES_UNFOLDED;
    }

    /**
     * Adds the moves as a walk from left to right meets them, which may turn back at nodes that it has met before. Returns
     * the paths that they cover, or {@link Long#MAX_VALUE} if there are more.
     */
    long addTo(MoveBits bits, boolean visitsNodesOnce, Workers job) {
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
        return leaves[(int) graph.root()];
    }

    private void choose(int node) {
        int count = graph.childCount(node);
        boolean isOurs = graph.mover(node) == goal.player();
        leaves[node] = count == 0 && goal.isMetBy(graph.rank(node)) ? 1 : 0;
        nodes[node] = 1;
        for (int move = 0; move < count; move++) {
            int child = (int) graph.child(node, move);
            if (!isOurs && leaves[child] == 0) {
                leaves[node] = 0;
                return;
            } else if (!isOurs) {
                leaves[node] = leaves[node] + leaves[child] < 0 ? Long.MAX_VALUE : leaves[node] + leaves[child];
                nodes[node] += nodes[child];
            } else if (leaves[child] > 0 && (leaves[node] == 0 || leaves[child] < leaves[node])) {
                leaves[node] = leaves[child];
                nodes[node] = 1 + nodes[child];
                moves[node] = move;
            }
        }
    }
}
