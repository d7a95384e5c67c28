package dev.treesolve.generate;

import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/**
 * {@code ragged}: each node draws whether it stops, and how many children it has. A child's draw comes from the stream
 * that its parent's handle starts.
 *
 * <pre>
 * handle:  | stops?: 24 | how many children: 24 | depth: 16 |
 * </pre>
 */
final class RaggedTree implements Tree, Fingerprinted {
    static final int MAX_DEPTH = 0xFFFF;
    static final int MAX_BRANCHING = 1 << 16;

    private static final int FIRST_DEPTH_TO_STOP = 4;
    private static final int FIELD_BITS = 24;

    private final int branching;
    private final int depth;
    private final long stopBelow;
    private final long key;
    private final Scale scale;
    private final long winBelow;

    /** {@code winBelow} is the chance, out of 2^32, that a win/loss leaf is won for whoever would move there. */
    RaggedTree(int branching, int depth, double stop, long key, Scale scale, long winBelow) {
        this.branching = branching;
        this.depth = depth;
        this.stopBelow = Math.round(stop * (1 << FIELD_BITS));
        this.key = key;
        this.scale = scale;
        this.winBelow = winBelow;
    }

    @Override
    public long root() {
        return key & ~MAX_DEPTH;
    }

    @Override
    public int childCount(long node) {
        int level = depthOf(node);
        if (level == depth || (level >= FIRST_DEPTH_TO_STOP && node >>> -FIELD_BITS < stopBelow)) {
            return 0;
        }
        long fraction = node << FIELD_BITS >>> -FIELD_BITS;
        return 1 + (int) ((fraction * branching) >>> FIELD_BITS);
    }

    @Override
    public long child(long node, int move) {
        return (SplitMix.draw(node, move) & ~MAX_DEPTH) | (depthOf(node) + 1);
    }

    @Override
    public Player mover(long node) {
        return (node & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        long fraction = SplitMix.draw(leaf, 0) >>> 32;
        if (scale == Scale.WIN_DRAW_LOSS) {
            return ((3 * fraction) >>> 32) - 1;
        }
        if (scale == Scale.WIN_LOSS) {
            return 2 * ((fraction - winBelow) >>> 63 ^ (leaf & 1)) - 1;
        }
        return (fraction >>> 16) + Short.MIN_VALUE;
    }

    @Override
    public Scale scale() {
        return scale;
    }

    private static int depthOf(long node) {
        return (int) node & MAX_DEPTH;
    }

    @Override
    public long fingerprint() {
        return Fingerprinted.hash("ragged".hashCode(), branching, depth, stopBelow, key, winBelow);
    }
}
