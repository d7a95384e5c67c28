package dev.treesolve.solver;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** NegaScout and MTD(f) as plain recursion, to tell which leaves they read. */
final class Textbook {
    private final Tree tree;
    private final List<List<Integer>> leavesRead = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();
    private final Map<Long, Long> lower = new HashMap<>();
    private final Map<Long, Long> upper = new HashMap<>();

    private Textbook(Tree tree) {
        this.tree = tree;
    }

    /** Returns the paths to the leaves that an algorithm reads, in order. */
    static List<List<Integer>> leaves(Tree tree, Algorithm algorithm) {
        Textbook search = new Textbook(tree);
        if (algorithm == Algorithm.MTDF) {
            search.mtdf();
        } else {
            search.negascout(tree.root(), tree.scale().lowest(), tree.scale().highest());
        }
        return search.leavesRead;
    }

    private long negascout(long node, long low, long high) {
        if (tree.childCount(node) == 0) {
            return read(node);
        }
        boolean max = tree.mover(node) == Player.FIRST;
        long best = max ? Long.MIN_VALUE : Long.MAX_VALUE;
        long alpha = low;
        long beta = high;
        for (int move = 0; move < tree.childCount(node) && alpha < beta; move++) {
            long child = tree.child(node, move);
            path.add(move);
            long value = move == 0
                    ? negascout(child, alpha, beta)
                    : max ? negascout(child, alpha, alpha + 1) : negascout(child, beta - 1, beta);
            if (move > 0 && alpha < value && value < beta && tree.childCount(child) > 0) {
                value = max ? negascout(child, value, beta) : negascout(child, alpha, value);
            }
            path.remove(path.size() - 1);
            best = max ? Math.max(best, value) : Math.min(best, value);
            alpha = max ? Math.max(alpha, best) : alpha;
            beta = max ? beta : Math.min(beta, best);
        }
        return best;
    }

    private void mtdf() {
        long least = tree.scale().lowest();
        long most = tree.scale().highest();
        long guess = Math.max(least, 0);
        while (tree.scale().outcome(guess) == Outcome.SECOND) {
            guess++;
        }
        while (least < most) {
            long beta = guess == least ? guess + 1 : guess;
            guess = withMemory(tree.root(), beta);
            least = guess < beta ? least : guess;
            most = guess < beta ? guess : most;
        }
    }

    private long withMemory(long node, long beta) {
        if (lower.getOrDefault(node, Long.MIN_VALUE) >= beta) {
            return lower.get(node);
        }
        if (upper.getOrDefault(node, Long.MAX_VALUE) < beta) {
            return upper.get(node);
        }
        if (tree.childCount(node) == 0) {
            long value = read(node);
            lower.put(node, value);
            upper.put(node, value);
            return value;
        }
        boolean max = tree.mover(node) == Player.FIRST;
        long best = max ? Long.MIN_VALUE : Long.MAX_VALUE;
        for (int move = 0; move < tree.childCount(node) && max == (best < beta); move++) {
            path.add(move);
            long value = withMemory(tree.child(node, move), beta);
            path.remove(path.size() - 1);
            best = max ? Math.max(best, value) : Math.min(best, value);
        }
        (best < beta ? upper : lower).put(node, best);
        return best;
    }

    private long read(long leaf) {
        leavesRead.add(List.copyOf(path));
        return tree.rank(leaf);
    }
}
