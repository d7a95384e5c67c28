package dev.treesolve.packed;

import dev.treesolve.bits.SplitMix;
import dev.treesolve.tree.Tree;

/** Guesses a tree's size from random paths, without bias (Knuth, "Estimating the efficiency of backtrack programs"). */
public final class SizeEstimate {
    private static final int MAX_PATHS = 1000;
    private static final int ENOUGH_STEPS = 20_000;

    private SizeEstimate() {}

    public static double nodes(Tree tree) {
        double total = 0;
        long steps = 0;
        int paths = 0;
        for (; paths < MAX_PATHS && steps < ENOUGH_STEPS; paths++) {
            double width = 1;
            long node = tree.root();
            total++;
            for (int count = tree.childCount(node); count > 0; count = tree.childCount(node)) {
                width *= count;
                total += width;
                node = tree.child(node, SplitMix.below(SplitMix.draw(0, steps++), count));
            }
        }
        return total / paths;
    }
}
