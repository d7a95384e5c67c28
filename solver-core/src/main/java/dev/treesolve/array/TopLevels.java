package dev.treesolve.array;

import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The top levels of a tree of unknown shape, down to a frontier that is wide enough to share among threads. A piece is
 * a run of frontier nodes with everything below them.
 *
 * <p>Threading: immutable.
 */
final class TopLevels {
    private static final int WANTED_PIECES = 4096;
    private static final int MAX_WIDTH = 1 << 20;
    private static final int MAX_DEPTH = 128;
    private static final int NODES_PER_REPORT = 1 << 14;

    private final Tree tree;
    private final List<long[]> levels = new ArrayList<>();

    TopLevels(Tree tree) {
        this.tree = tree;
        long[] level = {tree.root()};
        levels.add(level);
        while (level.length < WANTED_PIECES && levels.size() <= MAX_DEPTH) {
            long width = 0;
            for (long node : level) {
                width += tree.childCount(node);
            }
            if (width == 0 || width > MAX_WIDTH) {
                break;
            }
            long[] children = new long[(int) width];
            int next = 0;
            for (long node : level) {
                for (int move = 0, count = tree.childCount(node); move < count; move++) {
                    children[next++] = tree.child(node, move);
                }
            }
            level = children;
            levels.add(level);
        }
    }

    /** Returns the depth of the frontier. */
    int depth() {
        return levels.size() - 1;
    }

    /** Returns the nodes at a depth, in order. The array must not be changed. */
    long[] level(int depth) {
        return levels.get(depth);
    }

    int pieces() {
        return Math.min(WANTED_PIECES, level(depth()).length);
    }

    /** Visits the nodes of a piece in pre-order, and reports each as a unit of work. Depths count from the frontier. */
    void walkPiece(long piece, Workers workers, Consumer<Walk> visitor) {
        long[] frontier = level(depth());
        long end = (piece + 1) * frontier.length / pieces();
        int unreported = 0;
        Walk walk = new Walk(tree, tree.root());
        for (long top = piece * frontier.length / pieces(); top < end; top++) {
            for (walk.restart(frontier[(int) top]); walk.next(); ) {
                visitor.accept(walk);
                if (++unreported == NODES_PER_REPORT) {
                    workers.advance(unreported);
                    unreported = 0;
                }
            }
        }
        workers.advance(unreported);
    }
}
