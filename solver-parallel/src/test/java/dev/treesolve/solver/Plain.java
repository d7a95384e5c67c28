package dev.treesolve.solver;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.List;
import java.util.stream.IntStream;

/** The textbook algorithms, by recursion, which every fast path must agree with. */
public final class Plain {
    private final Tree tree;
    private final long[] colours = new long[3];
    private long leavesRead;

    private Plain(Tree tree) {
        this.tree = tree;
    }

    public static long minimax(Tree tree, long node) {
        return new Plain(tree).value(node);
    }

    public static List<Integer> bestMoves(Tree tree) {
        long value = minimax(tree, tree.root());
        return IntStream.range(0, tree.childCount(tree.root()))
                .filter(move -> minimax(tree, tree.child(tree.root(), move)) == value)
                .boxed()
                .toList();
    }

    public static ColourCounts colours(Tree tree) {
        Plain plain = new Plain(tree);
        plain.value(tree.root());
        return new ColourCounts(plain.colours[2], plain.colours[0], plain.colours[1]);
    }

    public static long alphaBeta(Tree tree) {
        return new Plain(tree)
                .alphaBeta(tree.root(), tree.scale().lowest(), tree.scale().highest());
    }

    static long alphaBetaLeaves(Tree tree) {
        Plain plain = new Plain(tree);
        plain.alphaBeta(tree.root(), tree.scale().lowest(), tree.scale().highest());
        return plain.leavesRead;
    }

    private long value(long node) {
        int count = tree.childCount(node);
        long value = count == 0 ? tree.rank(node) : value(tree.child(node, 0));
        for (int move = 1; move < count; move++) {
            long other = value(tree.child(node, move));
            value = tree.mover(node) == Player.FIRST ? Math.max(value, other) : Math.min(value, other);
        }
        colours[tree.scale().outcome(value).rank() + 1]++;
        return value;
    }

    private long alphaBeta(long node, long alpha, long beta) {
        if (tree.childCount(node) == 0) {
            leavesRead++;
            return tree.rank(node);
        }
        boolean maximises = tree.mover(node) == Player.FIRST;
        for (int move = 0; move < tree.childCount(node) && alpha < beta; move++) {
            long value = alphaBeta(tree.child(node, move), alpha, beta);
            if (maximises) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
        }
        return maximises ? alpha : beta;
    }
}
