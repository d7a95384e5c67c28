package dev.treesolve.array;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;

/**
 * Guesses a tree's size, without bias, from a sample of each level's inner nodes whose children give the next sample.
 * Single random paths would nearly all end early in a tree whose bulk lies below a few long lines; here the lines that
 * go on take the places of those that end. A tree whose levels all fit the sample is counted exactly.
 *
 * <p>Threading: each estimate is one thread's own.
 */
public final class SizeEstimate {
    static final int USUAL_SAMPLE = 1 << 8;
    static final int LARGEST_SAMPLE = 1 << 14;

    /** Children looked at in one level, beyond four for each place in the sample. Most of them may be leaves. */
    private static final int SPARE_CHILDREN = 1 << 14;

    /** A walk of more nodes would take a week. */
    private static final double MAX_WALKABLE = 1e14;

    /** No disk holds so many nodes, so guessing goes no further. */
    private static final double CEILING = 0x1p70;

    private final Tree tree;
    private final int sampleSize;
    private long draws;

    /** How many nodes of its level each one in the sample stands for. */
    private double weight = 1;

    private SizeEstimate(Tree tree, int sampleSize) {
        this.tree = tree;
        this.sampleSize = sampleSize;
    }

    public static double nodes(Tree tree) {
        return nodes(tree, Workers.CALLER);
    }

    /** Guesses as part of a job, and stops when that is stopped. */
    public static double nodes(Tree tree, Workers workers) {
        return new SizeEstimate(tree, USUAL_SAMPLE).below(tree.root(), CEILING, workers);
    }

    /** Refuses a tree in which so many nodes are expected. */
    public static void requireWalkable(double nodes) {
        if (nodes > MAX_WALKABLE) {
            throw new TooLargeException("this tree seems to have over 10^14 nodes, too many to visit one by one");
        }
    }

    /** Refuses a tree if the part from {@code top} down seems too large to walk. */
    static void requireWalkable(Tree tree, long top, int sampleSize) {
        requireWalkable(new SizeEstimate(tree, sampleSize).below(top, MAX_WALKABLE, Workers.CALLER));
    }

    private double below(long top, double enough, Workers workers) {
        double total = 1;
        for (long[] sample = {top}; sample.length > 0 && total <= enough; ) {
            long children = 0;
            for (long node : sample) {
                children += tree.childCount(node);
            }
            total += weight * (double) children;
            sample = innerChildren(sample, children, workers);
        }
        return total;
    }

    /** Returns the inner nodes among a sample's children, or an even spread of them if they are many. */
    private long[] innerChildren(long[] sample, long children, Workers workers) {
        int looks = (int) Math.min(children, SPARE_CHILDREN + 4L * sampleSize);
        long[] inner = new long[looks];
        int found = 0;
        int parent = -1;
        long firstChild = 0;
        long endOfChildren = 0;
        for (int look = 0; look < looks; look++) {
            workers.checkRunning();
            long chosen = pick(look, looks, children);
            while (chosen >= endOfChildren) {
                firstChild = endOfChildren;
                endOfChildren += tree.childCount(sample[++parent]);
            }
            inner[found] = tree.child(sample[parent], (int) (chosen - firstChild));
            found += tree.childCount(inner[found]) > 0 ? 1 : 0;
        }
        long[] kept = new long[Math.min(found, sampleSize)];
        for (int place = 0; place < kept.length; place++) {
            kept[place] = inner[(int) pick(place, kept.length, found)];
        }
        weight *= found == 0 ? 0 : (double) children / looks * found / kept.length;
        return kept;
    }

    /** Cuts a range of items into equal shares, and returns a random item from one share. */
    private long pick(int share, int shares, long items) {
        return shares == items ? share : (share * items + Math.floorMod(SplitMix.draw(0, draws++), items)) / shares;
    }
}
