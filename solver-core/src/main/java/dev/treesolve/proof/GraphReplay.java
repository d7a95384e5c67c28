package dev.treesolve.proof;

import dev.treesolve.array.GraphTree;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Plays a strategy that turns back at each node of a graph that it has been through. A graph has no cycles, so all below
 * that node has been checked by then.
 */
final class GraphReplay extends Replay {
    private final GraphTree graph;
    private final BitSet checked = new BitSet();

    /** By handle: the strategy's move, or -1. */
    private final int[] played;

    GraphReplay(GraphTree graph, ProofFile.Strategy strategy) {
        super(graph, strategy);
        this.graph = graph;
        this.played = new int[graph.handles()];
        Arrays.fill(played, -1);
    }

    /** Returns the part of the graph that the checked strategy reaches. */
    GraphTree reached() {
        return graph.restrictedTo(played);
    }

    @Override
    boolean enter(long node) {
        return !checked.get((int) node);
    }

    @Override
    void leave(long node) {
        checked.set((int) node);
        played[(int) node] = isOurs(node) ? path[depth] : -1;
    }

    @Override
    Certificate.Size check() throws WrongProofException {
        super.check();
        return new Certificate.Size(reached().unfoldedLeaves());
    }
}
