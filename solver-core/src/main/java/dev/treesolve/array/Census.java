package dev.treesolve.array;

import dev.treesolve.general.GeneralTree;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;

/** Counts the nodes of a tree of unknown shape, level by level and piece by piece. */
public final class Census {
    final TopLevels topLevels;
    final LevelCounts[] pieces;
    final LevelCounts total = new LevelCounts();

    private final Tree tree;
    private final Workers workers;
    private final boolean hasScores;

    Census(Tree tree, Workers workers, double expectedNodes) {
        this.tree = tree;
        this.workers = workers;
        this.hasScores = tree.scale().kind() == Scale.Kind.SCORE;
        this.topLevels = new TopLevels(tree);
        this.pieces = new LevelCounts[topLevels.pieces()];
        workers.begin("counting", expectedNodes);
        for (int depth = 0; depth < topLevels.depth(); depth++) {
            for (long node : topLevels.level(depth)) {
                count(total, depth, node, tree.childCount(node));
            }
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
        if (tree instanceof GeneralTree general) {
            return general.game().measure();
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
        return total.coding(tree.scale());
    }

    TreeInfo info() {
        return total.info(coding());
    }

    private void countPiece(long piece) {
        LevelCounts counts = new LevelCounts();
        topLevels.walkPiece(piece, workers, walk -> count(counts, walk.depth(), walk.node(), walk.childCount()));
        pieces[(int) piece] = counts;
        synchronized (total) {
            total.add(counts, topLevels.depth());
        }
    }

    private void count(LevelCounts counts, int depth, long node, int children) {
        counts.countNode(depth);
        if (children > 0) {
            counts.countBranching(children);
        } else if (hasScores) {
            workers.checkRunning();
            counts.countRank(tree.rank(node));
        }
    }
}
