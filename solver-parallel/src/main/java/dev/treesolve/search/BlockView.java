package dev.treesolve.search;

import dev.treesolve.packed.UniformShape;
import dev.treesolve.packed.UniformTree;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/**
 * A uniform tree without scores, in which each block of leaves appears as one leaf. Colouring a word of leaves takes
 * no branches, and costs less than pruning among them would.
 *
 * <p>Threading: confined to one task, since it counts the leaves that it reads.
 */
final class BlockView implements Tree {
    private final UniformTree tree;
    private final int blockHeight;
    private final int blockLeaves;
    private final int lastPlane;

    // By height: where each node's colour lands in the word, which is on its last leaf, and all ones for an AND.
    private final long[] places;
    private final long[] sides;

    private long leavesRead;

    private BlockView(UniformTree tree) {
        UniformShape shape = tree.shape();
        this.tree = tree;
        this.blockHeight = tree.blockHeight();
        this.blockLeaves = tree.blockLeaves();
        this.lastPlane = tree.coding().planes() - 1;
        this.places = new long[blockHeight + 1];
        this.sides = new long[blockHeight + 1];
        for (int height = 0; height <= blockHeight; height++) {
            sides[height] = Frame.sideOf(shape.mover(height));
            long span = shape.leavesBelow(height);
            for (long place = span - 1; place < Math.min(blockLeaves, Long.SIZE); place += span) {
                places[height] |= 1L << place;
            }
        }
    }

    /** Returns the tree in blocks, or as it is if it has none. */
    static Tree of(Tree tree) {
        return tree instanceof UniformTree uniform
                        && uniform.scale().kind() != Scale.Kind.SCORE
                        && uniform.shape().depth() > uniform.blockHeight()
                ? new BlockView(uniform)
                : tree;
    }

    long leavesRead() {
        return leavesRead;
    }

    @Override
    public long root() {
        return tree.root();
    }

    @Override
    public int childCount(long node) {
        return UniformTree.height(node) == blockHeight ? 0 : tree.childCount(node);
    }

    @Override
    public long child(long node, int move) {
        return tree.child(node, move);
    }

    @Override
    public Player mover(long node) {
        return tree.mover(node);
    }

    @Override
    public Scale scale() {
        return tree.scale();
    }

    @Override
    public long rank(long block) {
        if (UniformTree.height(block) != blockHeight) {
            // A checkpoint may hold jobs below the blocks.
            leavesRead++;
            return tree.rank(block);
        }
        if (blockLeaves > Long.SIZE) {
            return rankOfWideNode(block);
        }
        leavesRead += blockLeaves;
        long wins = colour(block, 0);
        return wins + (lastPlane == 0 ? wins : colour(block, lastPlane)) - 1;
    }

    private long colour(long block, int plane) {
        long colours = tree.leafBits(block, 0, blockLeaves, plane);
        for (int height = 1; height <= blockHeight; height++) {
            // Adding ones to a run of siblings carries into its last place if any of them is set.
            long side = sides[height];
            long ends = places[height];
            long good = (colours ^ side) & places[height - 1];
            colours = (((good & ~ends) + ~ends) | good) ^ side;
        }
        return colours >>> (blockLeaves - 1) & 1;
    }

    private long rankOfWideNode(long node) {
        long side = sides[1];
        long firstPlaneGood = 0;
        long lastPlaneGood = 0;
        for (long skip = 0; skip < blockLeaves && (firstPlaneGood == 0 || lastPlaneGood == 0); skip += Long.SIZE) {
            int count = (int) Math.min(Long.SIZE, blockLeaves - skip);
            leavesRead += count;
            firstPlaneGood |= (tree.leafBits(node, (int) skip, count, 0) ^ side) << -count;
            lastPlaneGood = lastPlane == 0
                    ? firstPlaneGood
                    : lastPlaneGood | (tree.leafBits(node, (int) skip, count, lastPlane) ^ side) << -count;
        }
        long rank = (firstPlaneGood == 0 ? 0 : 1) + (lastPlaneGood == 0 ? 0 : 1) - 1L;
        return side == 0 ? rank : -rank;
    }
}
