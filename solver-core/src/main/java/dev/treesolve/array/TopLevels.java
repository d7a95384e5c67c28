package dev.treesolve.array;

import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/**
 * The top levels of a tree of unknown shape, down to a frontier that is wide enough to share among threads. A piece is
 * a run of frontier nodes with everything below them.
 *
 * <p>Threading: immutable.
 */
public final class TopLevels {
    private static final int WANTED_PIECES = 4096;
    private static final int MAX_WIDTH = 1 << 20;
    private static final int MAX_DEPTH = 128;

    private final List<long[]> levels = new ArrayList<>();

    public TopLevels(Tree tree) {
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
    public int depth() {
        return levels.size() - 1;
    }

    /** Returns the nodes at a depth, in order. The array must not be changed. */
    public long[] level(int depth) {
        return levels.get(depth);
    }

    public long[] frontier() {
        return level(depth());
    }

    public int pieces() {
        return Math.min(WANTED_PIECES, frontier().length);
    }

    /** Returns where in the frontier a piece starts, and the one before it ends. */
    public int start(long piece) {
        return (int) (piece * frontier().length / pieces());
    }
}
