package dev.treesolve.generate;

import dev.treesolve.array.LeafBlocks;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A hard tree with three or more moves a turn. From the leaves up, levels are bundled as many at a time as a block
 * has. The nodes of a bundle, in level order, take their picks from the successive base-b digits of one draw.
 */
final class WideHardTree extends HardTree implements LeafBlocks.Wide {
    /** More than the depth, and more than the nodes in a bundle. */
    private static final int MAX_DIGITS = 40;

    private static final int MAX_TABLE = 1024;

    private final int blockHeight;
    private final int blockLeaves;

    /** The powers of the branching. The high ones wrap around on purpose: multiplying a fraction by one drops its leading digits. */
    private final long[] powers = new long[MAX_DIGITS];

    /** By height: the height of the head of the bundle. */
    private final int[] headHeights;

    /** By levels below a head: how many nodes of the bundle are higher. */
    private final int[] nodesAbove = {0, 1, 1 + branching};

    /** A block's digits, several at a time. */
    private final Picks[] lookups;

    /** The picks of consecutive nodes of one level of a block. Nodes are marked at their first leaves. */
    private static final class Picks {
        /** By the nodes' digits, read as one number: the children picked. */
        long[] marks = {0};

        // Only for a level's last lookup: the children of the level's first node, and of all its nodes.
        long siblings;
        long children;
    }

    WideHardTree(UniformShape shape, boolean firstWins, long key, boolean alwaysLast) {
        super(shape, firstWins, key, alwaysLast);
        blockHeight = shape.blockHeight();
        blockLeaves = (int) shape.leavesBelow(blockHeight);
        powers[0] = 1;
        for (int digit = 1; digit < MAX_DIGITS; digit++) {
            powers[digit] = powers[digit - 1] * branching;
        }
        lookups = branching > Long.SIZE ? new Picks[0] : tabulate();
        headHeights = new int[shape.depth() + 1];
        for (int height = 1; height <= shape.depth(); height++) {
            headHeights[height] = (int) Math.min(shape.depth(), Bits.ceilDiv(height, blockHeight) * blockHeight);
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
    public long leafBits(long node, int skip, int count) {
        long digits = digits(height(node), index(node));
        long won = moverWins(node);
        if (branching > Long.SIZE && height(node) > 0) {
            long picked = SplitMix.below(digits, branching) - (long) skip;
            won = picked >= 0 && picked < Long.SIZE ? ~(won << picked) : -1L;
        } else {
            won = descend(won, digits);
        }
        return (won ^ toFirstPlayer) & Bits.lowest(count);
    }

    @Override
    public void blocksBelow(long node, long[] words, Kernels kernels) {
        long won = descend(moverWins(node), digits(height(node), index(node)));
        long first = index(node) * blockLeaves;
        for (int block = 0; block < blockLeaves; block++) {
            words[block] = descend(won >>> block & 1, digits(blockHeight, first + block)) ^ toFirstPlayer;
        }
    }

    /** Returns which of the nodes just below a bundle are won for their movers, given whether its head is. */
    private long descend(long headIsWon, long bundleDigits) {
        long won = headIsWon;
        long digits = bundleDigits;
        long picked = 0;
        for (Picks picks : lookups) {
            picked |= picks.marks[SplitMix.below(digits, picks.marks.length)];
            digits *= picks.marks.length;
            if (picks.siblings != 0) {
                won = picks.children ^ (won * picks.siblings & picked);
                picked = 0;
            }
        }
        return won;
    }

    @Override
    public long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        int length = Words.pageLength(leafWords(), page);
        Arrays.fill(scratch, 0, length, 0);
        fill(root(), -page * Words.PAGE_BITS, scratch, length);
        return scratch;
    }

    /** Writes those leaves below a node that fall in the page. Its first is bit {@code start}, which may lie outside. */
    private void fill(long node, long start, long[] page, int length) {
        int height = height(node);
        if (height == blockHeight) {
            fillBlock(node, start, page, length);
            return;
        }
        long each = powers[height - 1];
        int winningMove = winningMove(height, index(node));
        int move = start < 0 ? (int) (-start / each) : 0;
        for (long at = start + move * each; move < branching && at < (long) length * Long.SIZE; move++, at += each) {
            if (height - 1 == blockHeight) {
                fillBlock(child(node, move, winningMove), at, page, length);
            } else {
                fill(child(node, move, winningMove), at, page, length);
            }
        }
    }

    private void fillBlock(long node, long start, long[] page, int length) {
        long skip = Math.max(0, -start) & -Long.SIZE;
        do {
            long bits = leafBits(node, (int) skip, (int) Math.min(Long.SIZE, blockLeaves - skip));
            long position = start + skip;
            int word = (int) (position >> 6);
            if (word >= 0) {
                page[word] |= bits << position;
            }
            if (word + 1 < length) {
                page[word + 1] |= bits >>> 1 >>> ~position;
            }
            skip += Long.SIZE;
        } while (skip < blockLeaves && start + skip < (long) length * Long.SIZE);
    }

    private Picks[] tabulate() {
        List<Picks> all = new ArrayList<>();
        long nodes = 1;
        for (int height = blockHeight; height > 0; height--) {
            int span = (int) powers[height - 1];
            Picks picks = new Picks();
            for (int first = 0; first < blockLeaves; first += span * branching) {
                if (picks.marks.length * branching > MAX_TABLE) {
                    all.add(picks);
                    picks = new Picks();
                }
                long[] marks = new long[picks.marks.length * branching];
                for (int digits = 0; digits < marks.length; digits++) {
                    marks[digits] = picks.marks[digits / branching] | 1L << (first + digits % branching * span);
                }
                picks.marks = marks;
            }
            for (int move = 0; move < branching; move++) {
                picks.siblings |= 1L << (move * span);
            }
            nodes *= picks.siblings;
            picks.children = nodes;
            all.add(picks);
        }
        return all.toArray(Picks[]::new);
    }

    private long digits(int headHeight, long head) {
        return draw(head << HEIGHT_BITS | headHeight);
    }
}
