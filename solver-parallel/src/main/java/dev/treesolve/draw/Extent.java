package dev.treesolve.draw;

import dev.treesolve.tree.Tree;
import java.util.Arrays;

/** How many nodes lie below a node, and how deep they reach, as far as they were counted. */
record Extent(int nodes, int depth) {

    /** Counts level by level, and gives up at {@code limit} nodes. */
    static Extent below(Tree tree, long top, int limit) {
        long[] level = {top};
        int nodes = 0;
        for (int depth = 0; ; depth++) {
            long width = Arrays.stream(level).map(tree::childCount).sum();
            if (width == 0) {
                return new Extent(nodes, depth);
            }
            if (nodes + width >= limit) {
                return new Extent(limit, depth + 1);
            }
            nodes += (int) width;
            level = childrenOf(tree, level, (int) width);
        }
    }

    private static long[] childrenOf(Tree tree, long[] parents, int width) {
        long[] children = new long[width];
        int filled = 0;
        for (long parent : parents) {
            for (int move = 0, count = tree.childCount(parent); move < count; move++) {
                children[filled++] = tree.child(parent, move);
            }
        }
        return children;
    }
}
