package dev.treesolve.retrograde;

import dev.treesolve.array.LeafWords;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Colours subtrees of a packed or uniform tree many nodes at a time, in scratch space of bounded size.
 *
 * <p>Threading: confined to one task.
 */
public interface Tiles {
    long MAX_NANOS_PER_TILE = 200_000_000;

    /**
     * Returns tiles that are small enough to keep every thread busy, or null if the tree can only be read node by node. A
     * grain of 0 makes them tiny.
     */
    static @Nullable Tiles of(Tree tree, int threads, long grainNanos) {
        if (tree instanceof UniformTree uniform) {
            // A tile is coloured without a poll, and reads at least a page.
            int leavesPerRead =
                    uniform instanceof LeafWords ? Long.SIZE / uniform.coding().width() : 1;
            long affordable = (long) ((double) uniform.readsWithin(MAX_NANOS_PER_TILE) * leavesPerRead);
            return affordable < Words.PAGE_BITS / uniform.coding().width()
                    ? null
                    : new UniformTiles(
                            uniform, Math.min(affordable, size(uniform.shape().leaves(), threads, grainNanos)));
        }
        if (tree instanceof LevelOrderTree stored && stored.info().depth() <= LevelOrderTiles.MAX_DEPTH) {
            return new LevelOrderTiles(stored, size(stored.info().nodes(), threads, grainNanos));
        }
        return null;
    }

    private static long size(long whole, int threads, long grainNanos) {
        long smallest = grainNanos == 0 ? 8 : 1 << 16;
        return Math.max(smallest, Math.min(1 << 24, whole / (8L * threads)));
    }

    /** Returns whether an inner node's subtree is a tile. */
    boolean accepts(long node);

    /** Counts the colour of every node in a tile, and returns the rank of its top. */
    long colour(long node, Tally colours);

    long leavesRead();
}
