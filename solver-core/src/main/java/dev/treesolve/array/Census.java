package dev.treesolve.array;

import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;

/** Counts the nodes of a tree of unknown shape, level by level and piece by piece. */
public final class Census {
    static final int NODES_PER_REPORT = 1 << 14;

    final TopLevels topLevels;
    final LevelCounts[] pieces;
    final LevelCounts total = new LevelCounts();

    private final Tree tree;
    private final Workers workers;
    private final boolean hasScores;
    private long lowestRank = Long.MAX_VALUE;
    private long highestRank = Long.MIN_VALUE;

    Census(Tree tree, Workers workers, double expectedNodes) {
        this.tree = tree;
        this.workers = workers;
        this.hasScores = tree.scale().kind() == Scale.Kind.SCORE;
        this.topLevels = new TopLevels(tree);
        this.pieces = new LevelCounts[topLevels.pieces()];
        workers.begin("counting", expectedNodes);
        for (int depth = 0; depth < topLevels.depth(); depth++) {
            countTopLevel(depth);
        }
        workers.forEach(pieces.length, () -> this::countPiece);
    }

    /** Returns a tree's size and shape. Packed and uniform trees know theirs; any other is walked. */
    public static TreeInfo measure(Tree tree, Workers workers) {
        if (tree instanceof Complete complete) {
            return complete.asUniform().info();
        }
        if (tree instanceof LevelOrderTree stored) {
            return stored.info();
        }
        Tree checked = CheckedTree.of(tree);
        double expected = SizeEstimate.nodes(checked, workers);
        SizeEstimate.requireWalkable(expected);
        return new Census(checked, workers, expected).info();
    }

    /** Returns whether a tree is stored, so that reading it runs nobody else's code, and has at most so many nodes. */
    public static boolean isStoredWithin(Tree tree, long nodes) {
        if (tree instanceof ArrayTree array) {
            return array.nodes() <= nodes;
        }
        return (tree instanceof StoredUniformTree || tree instanceof LevelOrderTree)
                && measure(tree, Workers.CALLER).nodes() <= nodes;
    }

    Coding coding() {
        return Coding.of(tree.scale(), lowestRank, highestRank);
    }

    TreeInfo info() {
        return total.info(coding());
    }

    private void countTopLevel(int depth) {
        for (long node : topLevels.level(depth)) {
            total.countNode(depth);
            int children = tree.childCount(node);
            if (children > 0) {
                total.countBranching(children);
            } else if (hasScores) {
                workers.checkRunning();
                long rank = tree.rank(node);
                include(rank, rank);
            }
        }
    }

    private void countPiece(long piece) {
        LevelCounts counts = new LevelCounts();
        long lowest = Long.MAX_VALUE;
        long highest = Long.MIN_VALUE;
        int unreported = 0;
        Walk walk = new Walk(tree, tree.root());
        for (int top = topLevels.start(piece); top < topLevels.start(piece + 1); top++) {
            for (walk.restart(topLevels.frontier()[top]); walk.next(); ) {
                counts.countNode(walk.depth());
                if (walk.childCount() > 0) {
                    counts.countBranching(walk.childCount());
                } else if (hasScores) {
                    workers.checkRunning();
                    long rank = tree.rank(walk.node());
                    lowest = Math.min(lowest, rank);
                    highest = Math.max(highest, rank);
                }
                if (++unreported == NODES_PER_REPORT) {
                    workers.advance(unreported);
                    unreported = 0;
                }
            }
        }
        workers.advance(unreported);
        pieces[(int) piece] = counts;
        synchronized (total) {
            total.add(counts, topLevels.depth());
            include(lowest, highest);
        }
    }

    private void include(long lowest, long highest) {
        lowestRank = Math.min(lowestRank, lowest);
        highestRank = Math.max(highestRank, highest);
    }
}
