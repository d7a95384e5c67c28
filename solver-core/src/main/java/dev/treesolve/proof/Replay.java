package dev.treesolve.proof;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.Arrays;
import java.util.List;

/**
 * Plays one strategy on a tree, against every reply, and checks each leaf that it reaches. Subclasses follow the same walk
 * for proofs that skip nodes, or to copy it.
 */
class Replay extends Checker {
    final Tree tree;

    // The path from the root: each node, the move being played there, and the last move to play there.
    long[] nodes = new long[64];
    int[] path = new int[64];
    private int[] lastMoves = new int[64];
    int depth;

    private long leaves;

    /** The worst rank that has been compared with the promise and found good enough. */
    private long worstRank;

    Replay(Tree tree, ProofFile.Strategy strategy) {
        super(strategy, "another tree, or the other mover at the root");
        this.tree = CheckedTree.of(tree);
    }

    @Override
    Certificate.Size check() throws WrongProofException {
        descend(tree.root());
        while (depth > 0) {
            if (path[depth - 1] == lastMoves[depth - 1]) {
                leave(nodes[--depth]);
            } else {
                descend(tree.child(nodes[depth - 1], ++path[depth - 1]));
            }
        }
        expectEnd();
        return new Certificate.Size(leaves);
    }

    @Override
    final WrongProofException flaw(String fault) {
        int[] moves = Arrays.copyOf(path, depth);
        List<Integer> fromOne = Arrays.stream(moves).mapToObj(move -> move + 1).toList();
        return new WrongProofException(player, moves, depth == 0 ? "at the root" : "at path ", fromOne, fault);
    }

    /** Comes to an inner node, before its move is read, and returns whether the walk must go below it. */
    boolean enter(long node) throws WrongProofException {
        return true;
    }

    /** Hears that all below a node has been checked. */
    void leave(long node) {}

    void checkLeaf(long leaf) throws WrongProofException {
        long rank = tree.rank(leaf);
        if (leaves++ == 0 || (player == Player.FIRST ? rank < worstRank : rank > worstRank)) {
            Value value = tree.scale().value(rank);
            if (!keepsPromise(value)) {
                throw brokenPromise("a leaf worth " + value);
            }
            worstRank = rank;
        }
    }

    /** Returns whether the strategy's player moves at an inner node. */
    final boolean isOurs(long node) {
        return tree.mover(node) == player;
    }

    private void descend(long top) throws WrongProofException {
        long node = top;
        for (int count = tree.childCount(node); count > 0; count = tree.childCount(node)) {
            if (!enter(node)) {
                return;
            }
            boolean isOurs = isOurs(node);
            int move = isOurs ? readMove(count) : 0;
            push(node, move, isOurs ? move : count - 1);
            node = tree.child(node, move);
        }
        checkLeaf(node);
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
}
