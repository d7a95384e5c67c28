package dev.treesolve.proof;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays one strategy against every reply. The strategy is just its player's moves, in the order in which a left-to-right
 * walk meets them, each in as few bits as the node's moves need. In a graph, a proof may have the walk turn back
 * at a node that it has been through. A graph has no cycles, so all below that node has been checked by then.
 */
final class Replay {
    private final Tree tree;
    private final Claim claim;
    private final Value bound;
    private final Words moves;
    private final long endBit;
    private long nextBit;

    /** In such a walk, by handle: the strategy's move, or -1. Otherwise null. */
    private final int @Nullable [] played;

    private final BitSet visited = new BitSet();

    // The path from the root: each node, the move being played there, and the last move to play there.
    private long[] nodes = new long[64];
    private int[] path = new int[64];
    private int[] lastMoves = new int[64];
    private int depth;

    private long leaves;

    /** The worst rank that has been compared with the claim and found good enough. */
    private long worstRank;

    Replay(Tree tree, ProofFile file, Claim claim) {
        this.tree = CheckedTree.of(tree);
        this.claim = claim;
        this.bound = file.bound();
        this.moves = file.moves();
        this.nextBit = file.startBit(claim.player);
        this.endBit = file.endBit(claim.player);
        this.played = file.visitsNodesOnce() && tree instanceof GraphTree graph
                ? IntStream.range(0, graph.handles()).map(handle -> -1).toArray()
                : null;
    }

    long countLeaves() throws WrongProofException {
        descendToLeaf(tree.root());
        while (depth > 0) {
            if (path[depth - 1] == lastMoves[depth - 1]) {
                depth--;
            } else {
                descendToLeaf(tree.child(nodes[depth - 1], ++path[depth - 1]));
            }
        }
        if (nextBit < endBit) {
            throw wrong("has moves left over, so it is for another tree");
        }
        return played == null ? leaves : ((GraphTree) tree).restrictedTo(played).unfoldedLeaves();
    }

    /** Checks a strategy that visits each node of a graph once, and returns the part of the graph that it reaches. */
    GraphTree strategyGraph() throws WrongProofException {
        long unused = countLeaves();
        return ((GraphTree) tree).restrictedTo(Objects.requireNonNull(played));
    }

    private void descendToLeaf(long top) throws WrongProofException {
        long node = top;
        for (int count = tree.childCount(node); count > 0; count = tree.childCount(node)) {
            if (played != null && visited.get((int) node)) {
                return;
            }
            boolean ours = tree.mover(node) == claim.player;
            int move = ours ? readMove(count) : 0;
            if (played != null) {
                visited.set((int) node);
                played[(int) node] = ours ? move : -1;
            }
            push(node, move, ours ? move : count - 1);
            node = tree.child(node, move);
        }
        checkLeaf(tree.rank(node));
    }

    private int readMove(int count) throws WrongProofException {
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
        if (nextBit + width > endBit) {
            throw wrong("has no move here, so it is for another tree, or the other mover at the root");
        }
        long move = width == 0 ? 0 : moves.bits(nextBit, width);
        nextBit += width;
        if (move >= count) {
            throw wrong("plays move " + (move + 1) + ", but there are only " + count);
        }
        return (int) move;
    }

    private void checkLeaf(long rank) throws WrongProofException {
        int sign = claim.player == Player.FIRST ? 1 : -1;
        if (leaves++ == 0 || sign * Long.compare(rank, worstRank) < 0) {
            Value value = tree.scale().value(rank);
            if (!claim.holds(value, bound)) {
                throw wrong("reaches a leaf worth " + value + ", but claims " + claim.words + " " + bound);
            }
            worstRank = rank;
        }
    }

    private void push(long node, int move, int lastMove) {
        if (depth == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * depth);
            path = Arrays.copyOf(path, 2 * depth);
            lastMoves = Arrays.copyOf(lastMoves, 2 * depth);
        }
        nodes[depth] = node;
        path[depth] = move;
        lastMoves[depth++] = lastMove;
    }

    private WrongProofException wrong(String fault) {
        return new WrongProofException(Arrays.copyOf(path, depth), claim.strategy() + " " + fault);
    }
}
