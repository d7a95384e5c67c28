package dev.treesolve.search.tree;

import dev.treesolve.array.GraphTree;
import dev.treesolve.tree.Player;

/**
 * One solve's values of a tree with heavily shared nodes. A search would meet each of them again and again, so all are
 * valued once, from the leaves up, and the search looks them up.
 *
 * <p>Threading: thread-safe.
 */
final class GraphValues {
    private int[] ranks = {};

    Finisher newFinisher(GraphTree graph) {
        return new Finisher() {
            @Override
            boolean accepts(long node) {
                return true;
            }

            @Override
            long finish(long node, long low, long high) {
                return rankOf(graph, node, this);
            }
        };
    }

    /** The first to ask does the work, and is counted as the reader of the leaves. */
    private synchronized long rankOf(GraphTree graph, long node, Finisher asker) {
        if (ranks.length == 0) {
            ranks = graph.minimax();
            asker.leavesRead += graph.handlesChildrenFirst()
                    .filter(handle -> graph.childCount(handle) == 0 && graph.mover(handle) == Player.FIRST)
                    .count();
        }
        return ranks[(int) node];
    }
}
