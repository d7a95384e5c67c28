package dev.treesolve.search.tree;

import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.ForwardingTree;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Subtree;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;

/**
 * One solve's view of a tree with heavily shared nodes. A search would meet each of them again and again, so all are
 * valued once, from the leaves up, and the search looks them up.
 *
 * <p>Threading: thread-safe.
 */
final class ValuedGraph implements ForwardingTree, Fingerprinted {
    private final GraphTree graph;
    private int[] ranks = {};

    private ValuedGraph(GraphTree graph) {
        this.graph = graph;
    }

    /** Returns a graph, or a part of one, in such a view, and any other tree as it is. */
    static Tree around(Tree tree) {
        if (!(Subtree.wholeOf(tree) instanceof GraphTree graph)) {
            return tree;
        }
        return tree instanceof Subtree ? new Subtree(new ValuedGraph(graph), tree.root()) : new ValuedGraph(graph);
    }

    @Override
    public GraphTree whole() {
        return graph;
    }

    @Override
    public long fingerprint() {
        return graph.fingerprint();
    }

    Finisher newFinisher() {
        return new Finisher() {
            @Override
            boolean accepts(long node) {
                return true;
            }

            @Override
            long finish(long node, long low, long high) {
                return rankOf(node, this);
            }
        };
    }

    /** The first to ask does the work, and is counted as the reader of the leaves. */
    private synchronized long rankOf(long node, Finisher asker) {
        if (ranks.length == 0) {
            ranks = graph.minimax();
            asker.leavesRead += graph.handlesChildrenFirst()
                    .filter(handle -> graph.childCount(handle) == 0 && graph.mover(handle) == Player.FIRST)
                    .count();
        }
        return ranks[(int) node];
    }
}
