package dev.treesolve.array;

import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TreeInfo;
import java.util.stream.IntStream;

/**
 * A tally of nodes by depth, and the range of their ranks: all that is needed to lay them out in level order.
 *
 * <p>Threading: for one thread at a time.
 */
final class LevelCounts {
    private final DepthArray widths = new DepthArray();
    private int levels;
    private long innerNodes;
    private int minBranching = Integer.MAX_VALUE;
    private int maxBranching;
    private long lowestRank = Long.MAX_VALUE;
    private long highestRank = Long.MIN_VALUE;

    void countNode(int depth) {
        if (depth >= levels) {
            levels = depth + 1;
        }
        widths.add(depth, 1);
    }

    /** Notes that a counted node is an inner node. */
    void countBranching(int children) {
        innerNodes++;
        minBranching = Math.min(minBranching, children);
        maxBranching = Math.max(maxBranching, children);
    }

    void countRank(long rank) {
        lowestRank = Math.min(lowestRank, rank);
        highestRank = Math.max(highestRank, rank);
    }

    /** Adds the nodes of a part whose depths count from {@code depth}. */
    void add(LevelCounts part, int depth) {
        levels = Math.max(levels, depth + part.levels);
        for (int level = 0; level < part.levels; level++) {
            widths.add(depth + level, part.width(level));
        }
        innerNodes += part.innerNodes;
        minBranching = Math.min(minBranching, part.minBranching);
        maxBranching = Math.max(maxBranching, part.maxBranching);
        lowestRank = Math.min(lowestRank, part.lowestRank);
        highestRank = Math.max(highestRank, part.highestRank);
    }

    Coding coding(Scale scale) {
        return Coding.of(scale, lowestRank, highestRank);
    }

    int levels() {
        return levels;
    }

    long width(int depth) {
        return widths.get(depth);
    }

    long nodes() {
        return IntStream.range(0, levels).mapToLong(this::width).sum();
    }

    /** Returns whether every inner node has the same two or more children, and every leaf the same depth. */
    boolean isComplete() {
        return minBranching == maxBranching && maxBranching >= 2 && width(levels - 1) == nodes() - innerNodes;
    }

    /** Describes the tree as it is when stored in level order. */
    TreeInfo info(Coding coding) {
        long nodes = nodes();
        return new TreeInfo(
                nodes,
                nodes - innerNodes,
                levels - 1,
                Math.min(minBranching, maxBranching),
                maxBranching,
                LevelOrderTree.bytesFor(nodes, innerNodes, coding));
    }
}
