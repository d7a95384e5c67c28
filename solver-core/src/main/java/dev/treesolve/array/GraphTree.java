package dev.treesolve.array;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.BitSet;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The tree of all paths through a graph without cycles, in the memory of the graph. The same node may be reached on
 * either player's turn, so a handle is a node's number, doubled, plus 1 if the second player moves there.
 *
 * <p>Threading: any number of readers.
 */
public final class GraphTree implements Tree, Fingerprinted {
    /** A tree of so many nodes is packed in a moment, and then has everything that any other has. */
    private static final long ALWAYS_PACKED = 1 << 20;

    private final Digraph graph;
    private final int[] childrenFirst;
    private final BitSet namesFirstPlayer;
    private final BitSet namesSecondPlayer;
    private final int[] ranks;
    private final Scale scale;
    private final @Nullable String[] labels;

    /** By handle: the only move that is left there, or -1 if all are. Null if all are everywhere. */
    private int @Nullable [] onlyMoves;

    /**
     * Takes over its arguments. At a node that names neither player, it is the turn of whoever did not move last.
     *
     * @param childrenFirst all nodes, each after its children, and so the root last
     */
    public GraphTree(
            Digraph graph,
            int[] childrenFirst,
            BitSet namesFirstPlayer,
            BitSet namesSecondPlayer,
            int[] ranks,
            Scale scale,
            @Nullable String[] labels) {
        this.graph = graph;
        this.childrenFirst = childrenFirst;
        this.namesFirstPlayer = namesFirstPlayer;
        this.namesSecondPlayer = namesSecondPlayer;
        this.ranks = ranks;
        this.scale = scale;
        this.labels = labels;
    }

    /** Returns the part that a strategy reaches, given by handle its move, or -1. */
    public GraphTree restrictedTo(int[] strategy) {
        GraphTree part = new GraphTree(graph, childrenFirst, namesFirstPlayer, namesSecondPlayer, ranks, scale, labels);
        part.onlyMoves = strategy;
        return part;
    }

    /** Returns a packed copy, unless sharing would make that much larger than the graph. */
    public Tree packedIfSmall() {
        return unfoldedNodes() <= Math.max(ALWAYS_PACKED, 2.0 * graph.edges())
                ? Packer.store(this, Workers.CALLER)
                : this;
    }

    /** Returns the number of paths from the root, which may be infinity as a {@code double}. */
    public double unfoldedNodes() {
        double[] sizes = new double[graph.nodes()];
        for (int node : childrenFirst) {
            sizes[node] = 1;
            for (int move = 0; move < graph.childCount(node); move++) {
                sizes[node] += sizes[graph.child(node, move)];
            }
        }
        return sizes[nodeOf(root())];
    }

    /** Returns the number of paths from the root to a leaf, or {@link Long#MAX_VALUE} if there are more. */
    public long unfoldedLeaves() {
        long[] leaves = new long[handles()];
        handlesChildrenFirst().forEach(node -> {
            long sum = childCount(node) == 0 ? 1 : 0;
            for (int move = 0; move < childCount(node) && sum >= 0; move++) {
                sum += leaves[(int) child(node, move)];
            }
            leaves[(int) node] = sum < 0 ? Long.MAX_VALUE : sum;
        });
        return leaves[(int) root()];
    }

    /** Returns a bound on the handles, which start at 0. */
    public int handles() {
        return 2 * graph.nodes();
    }

    /** Returns every handle, each after those of its children. */
    public LongStream handlesChildrenFirst() {
        return LongStream.range(0, handles()).map(index -> 2L * childrenFirst[nodeOf(index)] + (index & 1));
    }

    /** Returns, by handle, the rank that best play reaches. */
    public int[] minimax() {
        int[] best = new int[handles()];
        handlesChildrenFirst().forEach(node -> {
            int count = childCount(node);
            int found = count == 0 ? ranks[nodeOf(node)] : best[(int) child(node, 0)];
            for (int move = 1; move < count; move++) {
                int rank = best[(int) child(node, move)];
                found = mover(node) == Player.FIRST ? Math.max(found, rank) : Math.min(found, rank);
            }
            best[(int) node] = found;
        });
        return best;
    }

    @Override
    public long root() {
        return handle(childrenFirst[childrenFirst.length - 1], 0);
    }

    @Override
    public int childCount(long node) {
        return onlyMove(node) < 0 ? graph.childCount(nodeOf(node)) : 1;
    }

    @Override
    public long child(long node, int move) {
        return handle(graph.child(nodeOf(node), Math.max(move, onlyMove(node))), ~node & 1);
    }

    @Override
    public Player mover(long node) {
        return (node & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        return ranks[nodeOf(leaf)];
    }

    @Override
    public Scale scale() {
        return scale;
    }

    @Override
    public @Nullable String label(long node) {
        return labels[nodeOf(node)];
    }

    @Override
    public long fingerprint() {
        long hash = root();
        for (long node = 0; node < handles(); node++) {
            hash = Fingerprinted.hash(hash, childCount(node), rank(node));
            for (int move = 0; move < childCount(node); move++) {
                hash = Fingerprinted.hash(hash, child(node, move));
            }
        }
        return hash;
    }

    private int onlyMove(long node) {
        return onlyMoves == null ? -1 : onlyMoves[(int) node];
    }

    private long handle(int node, long turn) {
        return 2L * node + (namesSecondPlayer.get(node) ? 1 : namesFirstPlayer.get(node) ? 0 : turn);
    }

    private static int nodeOf(long handle) {
        return (int) (handle >>> 1);
    }
}
