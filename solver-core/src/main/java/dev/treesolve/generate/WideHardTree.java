package dev.treesolve.generate;

import dev.treesolve.bits.Bits;
import dev.treesolve.bits.SplitMix;
import dev.treesolve.packed.UniformShape;

/**
 * A hard tree with three or more moves a turn. From the leaves up, levels are bundled as many at a time as a block
 * has. The nodes of a bundle, in level order, take their picks from the successive base-b digits of one draw.
 */
final class WideHardTree extends HardTree {
    /** The most nodes in a bundle: three levels at branching 4. */
    private static final int MAX_DIGITS = 21;

    /** Wrap around on purpose: multiplying a fraction by one drops its leading digits. */
    private final long[] powers = new long[MAX_DIGITS];

    /** By height: the height of the head of the bundle. */
    private final int[] headHeights;

    /** By levels below a head: how many nodes of the bundle are higher. */
    private final int[] nodesAbove = {0, 1, 1 + branching};

    /** By height in a block: the first leaves of the children of a node whose own first leaf is bit 0. */
    private final long[] siblingMarks = new long[blockHeight() + 1];

    WideHardTree(UniformShape shape, boolean firstWins, long key, boolean alwaysLast) {
        super(shape, firstWins, key, alwaysLast);
        powers[0] = 1;
        for (int digit = 1; digit < MAX_DIGITS; digit++) {
            powers[digit] = powers[digit - 1] * branching;
        }
        for (int height = 1; height <= blockHeight(); height++) {
            for (int move = 0; move < Math.min(branching, Long.SIZE); move++) {
                siblingMarks[height] |= 1L << (move * powers[height - 1]);
            }
        }
        headHeights = new int[shape.depth() + 1];
        for (int height = 1; height <= shape.depth(); height++) {
            headHeights[height] = (int) Math.min(shape.depth(), Bits.ceilDiv(height, blockHeight()) * blockHeight());
        }
    }

    @Override
    int winningMove(int height, long index) {
        int below = headHeights[height] - height;
        long head = below == 0 ? index : index / powers[below];
        int digit = nodesAbove[below] + (int) (index - head * powers[below]);
        return SplitMix.below(digits(headHeights[height], head) * powers[digit], branching);
    }

    @Override
    public long leafBits(long node, int skip, int count, int plane) {
        long digits = digits(height(node), index(node));
        long won = moverWins(node);
        if (branching > Long.SIZE && height(node) > 0) {
            long picked = SplitMix.below(digits, branching) - (long) skip;
            won = picked >= 0 && picked < Long.SIZE ? ~(won << picked) : -1L;
        } else {
            long nodes = 1;
            for (int height = height(node); height > 0; height--) {
                int span = (int) powers[height - 1];
                long picked = 0;
                for (int first = 0; first < count; first += span * branching) {
                    picked |= 1L << (first + span * SplitMix.below(digits, branching));
                    digits *= branching;
                }
                long siblings = siblingMarks[height];
                nodes *= siblings;
                won = nodes ^ (won * siblings & picked);
            }
        }
        return (won ^ toFirstPlayer) & Bits.lowest(count);
    }

    private long digits(int headHeight, long head) {
        return draw(head << HEIGHT_BITS | headHeight);
    }
}
