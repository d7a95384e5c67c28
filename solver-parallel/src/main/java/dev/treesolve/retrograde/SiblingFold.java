package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;

/**
 * Colours a range of a level-order tree's inner nodes, whose children are one unbroken range too.
 *
 * <p>Threading: confined to one task.
 */
abstract class SiblingFold {
    /** Colours of consecutive inner nodes, in planes. Entry 0 is inner node {@code base}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Buffer(HeapWords[] planes, long base) {}

    final LevelOrderTree tree;
    final Coding coding;
    final Words hasChildren;
    final Words lastSibling;
    final int maxBatch;

    SiblingFold(LevelOrderTree tree, int maxBatch) {
        this.tree = tree;
        this.coding = tree.coding();
        this.hasChildren = tree.hasChildren().bits();
        this.lastSibling = tree.lastSibling().bits();
        this.maxBatch = (int) Math.min(maxBatch, tree.info().nodes());
    }

    static SiblingFold of(LevelOrderTree tree) {
        return tree.coding().width() == 1 ? new SiblingBitFold(tree) : new SiblingScoreFold(tree);
    }

    abstract void foldBatch(long first, int count, Buffer children, Buffer output);

    /** Colours inner nodes {@code first} to {@code end - 1}, from the colours of their inner children. */
    final void fold(long first, long end, Buffer children, Buffer output) {
        for (long start = first; start < end; start += maxBatch) {
            foldBatch(start, (int) Math.min(maxBatch, end - start), children, output);
        }
    }
}
