package dev.treesolve.search.tree;

import dev.treesolve.array.Complete;
import dev.treesolve.array.Subtree;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.task.job.Stopped;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/**
 * What a few random paths show of a tree's shape. It reads no leaf, and is the same for every run, so that one thread's
 * count of leaves stays repeatable.
 *
 * @param hasEarlyLeaves whether some node has both leaves and inner nodes among its children
 * @param scoutDepth how many levels from the root have children that are large enough to be worth scouting
 * @param leastMoves the fewest moves of a node that sends scouts
 */
record Survey(boolean hasEarlyLeaves, int scoutDepth, int leastMoves) {
    static final Survey NONE = new Survey(false, 0, 0);
    static final Survey EVERYWHERE = new Survey(false, Integer.MAX_VALUE, 0);

    /** The most leaves that a finisher takes. It searches with any window, so no scout is sent below that. */
    static final int MAX_FINISHED_LEAVES = 1 << 14;

    /** A scout that fails costs a second search, which a subtree of fewer leaves seldom repays. */
    private static final int MIN_SCOUTED_LEAVES = 1 << 9;

    /**
     * With few moves, too many scouts find a better one. On independent leaves they cost 43% more leaves with two moves, and
     * 20% with four. From six on they cost none, and save about a quarter where siblings are alike.
     */
    private static final int MIN_SCOUTED_MOVES = 6;

    private static final int PATHS = 2;
    private static final int MAX_LEVELS = 64;
    private static final int MAX_SIBLINGS = 4;

    static Survey of(Tree tree, Workers job) {
        if (Subtree.wholeOf(tree) instanceof Complete complete) {
            int finishedHeight = complete.asUniform().shape().heightWithin(MAX_FINISHED_LEAVES);
            return of(tree, false, complete.heightOf(tree.root()) - 1 - finishedHeight);
        }
        try {
            return ofRandomPaths(tree, job);
        } catch (Stopped early) {
            // The search will notice the stop too, and can then save its checkpoint.
            return NONE;
        }
    }

    private static Survey ofRandomPaths(Tree tree, Workers job) {
        boolean hasEarlyLeaves = false;
        int scoutDepth = 0;
        int[] counts = new int[MAX_LEVELS];
        for (int path = 0; path < PATHS; path++) {
            long node = tree.root();
            int depth = 0;
            for (int count = tree.childCount(node); count > 0 && depth < MAX_LEVELS; ) {
                counts[depth] = count;
                long parent = node;
                int start = SplitMix.below(SplitMix.draw(path, depth++), count);
                int leaves = 0;
                int looks = Math.min(count, MAX_SIBLINGS);
                // The path goes on by an inner child if there is one, since those hold the work.
                count = 0;
                for (int look = 0; look < looks; look++) {
                    job.checkRunning();
                    long child = tree.child(parent, (int) (((long) start + look) % counts[depth - 1]));
                    int childCount = tree.childCount(child);
                    leaves += childCount == 0 ? 1 : 0;
                    node = childCount == 0 ? node : child;
                    count = childCount == 0 ? count : childCount;
                }
                hasEarlyLeaves |= leaves > 0 && leaves < looks;
            }
            scoutDepth = Math.max(scoutDepth, levelsAboveSmallSubtrees(counts, depth));
        }
        return of(tree, hasEarlyLeaves, scoutDepth);
    }

    boolean sendsScouts(int depth, int moves) {
        return depth < scoutDepth && moves >= leastMoves;
    }

    /** Without scores there are at most two null windows, and a scout would only ask both where one might do. */
    private static Survey of(Tree tree, boolean hasEarlyLeaves, int scoutDepth) {
        return new Survey(hasEarlyLeaves, tree.scale().kind() == Scale.Kind.SCORE ? scoutDepth : 0, MIN_SCOUTED_MOVES);
    }

    private static int levelsAboveSmallSubtrees(int[] counts, int depth) {
        int level = depth;
        for (long leaves = 1; level > 0 && leaves < MIN_SCOUTED_LEAVES; ) {
            leaves *= counts[--level];
        }
        return level;
    }
}
