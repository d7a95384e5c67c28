package dev.treesolve.search.tree;

import dev.treesolve.array.LeafBlocks;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does near the leaves of a uniform tree without scores: AND/OR search down to a few words of leaves,
 * which are coloured whole. A tree with draws is two such searches, "does not lose" and "wins", and the window often rules
 * one out.
 */
final class BlockFinisher extends Finisher {
    // A binary tree is coloured four words at a time, or eight if it gives them together. Fewer take more branches, and
    // more waste too many leaves.
    private static final int FOUR_WORDS_HEIGHT = 8;
    private static final int EIGHT_WORDS_HEIGHT = 9;

    // A ternary tree is coloured nine blocks of 27 leaves at a time, for the same reason.
    private static final int NINE_BLOCKS_HEIGHT = 5;
    private static final int TERNARY_BLOCK = 27;

    private final long[] scratch = new long[8];
    private final UniformTree tree;
    private final @Nullable LeafWords leafWords;
    private final int branching;
    private final long secondMoves;
    private final long orderKey;
    private final MoveOrder[] moves;
    private final int maxHeight;

    /** The height at which the search stops choosing among moves, and reads leaves from the left. */
    private final int readHeight;

    private final long leavesAtReadHeight;
    private final Blocks blocks;
    private final Blocks twoLevelsAbove;

    /** As many whole blocks as fit a word. */
    private final int leavesPerRead;

    BlockFinisher(UniformTree tree, Plan plan, int maxReads) {
        UniformShape shape = tree.shape();
        this.tree = tree;
        this.leafWords = tree instanceof LeafWords words ? words : null;
        this.branching = shape.branching();
        this.secondMoves = shape.secondMoves();
        this.orderKey = MoveOrder.key(plan.seed());
        // The root is never finished here, so a small tree is read from the level below it.
        int tallest = Math.max(1, shape.depth() - 1);
        int blockHeight = Math.min(Blocks.MAX_HEIGHT, shape.heightWithin(Long.SIZE));
        if (branching == 2 && tallest >= EIGHT_WORDS_HEIGHT) {
            this.readHeight = tree instanceof LeafWords ? FOUR_WORDS_HEIGHT : EIGHT_WORDS_HEIGHT;
        } else if (branching == 3 && tallest >= NINE_BLOCKS_HEIGHT && tree instanceof LeafWords) {
            this.readHeight = NINE_BLOCKS_HEIGHT;
        } else if (tree instanceof LeafWords) {
            this.readHeight = Math.min(blockHeight + 1, tallest);
            blockHeight = readHeight - 1;
        } else {
            this.readHeight = Math.max(1, blockHeight);
        }
        int blockLeaves = (int) shape.leavesBelow(blockHeight);
        this.blocks = new Blocks(shape, blockHeight);
        this.twoLevelsAbove = new Blocks(new UniformShape(3, 2, secondMoves >>> blockHeight), 2);
        this.leavesPerRead = Long.SIZE / blockLeaves * blockLeaves;
        this.leavesAtReadHeight = shape.leavesBelow(readHeight);
        this.maxHeight = readHeight + shape.heightWithin(maxReads / Bits.wordsFor(leavesAtReadHeight));
        this.moves = MoveOrder.byHeight(maxHeight);
    }

    /** A binary tree that gives its leaves by the block gives only eight words at a time. */
    static boolean suits(UniformTree tree) {
        return tree instanceof LeafBlocks.Binary
                ? tree.shape().depth() > EIGHT_WORDS_HEIGHT
                : tree instanceof LeafWords || tree instanceof LeafBlocks;
    }

    @Override
    boolean accepts(long node) {
        int height = UniformTree.height(node);
        return height <= maxHeight && height >= readHeight;
    }

    @Override
    long finish(long node, long low, long high) {
        int height = UniformTree.height(node);
        if (tree.coding().planes() == 1) {
            return 2 * colour(node, height, 0) - 1;
        }
        if (low < 0 && colour(node, height, 1) == 0) {
            return -1;
        }
        return high > 0 ? colour(node, height, 0) : 0;
    }

    private long colour(long node, int height, int plane) {
        if (height == readHeight) {
            return read(node, plane);
        }
        long good = ~secondMoves >>> height & 1;
        if (branching == 2) {
            long left = tree.child(node, 0);
            long both = left ^ tree.child(node, 1);
            long first = left ^ (both & MoveOrder.swapsTwo(orderKey, node));
            return colour(first, height - 1, plane) == good ? good : colour(first ^ both, height - 1, plane);
        }
        long order = MoveOrder.shuffled(orderKey, node, branching);
        for (int position = 0; position < branching; position++) {
            if (colour(tree.child(node, moves[height].move(order, branching, position)), height - 1, plane) == good) {
                return good;
            }
        }
        return 1 - good;
    }

    private long read(long node, int plane) {
        LeafWords words = leafWords;
        if (readHeight >= FOUR_WORDS_HEIGHT) {
            leavesRead += leavesAtReadHeight;
            return words != null ? readFour(words, node, plane) : readEight((LeafBlocks.Binary) tree, node);
        }
        if (words != null && readHeight == NINE_BLOCKS_HEIGHT) {
            leavesRead += leavesAtReadHeight;
            return readNine(words, node, plane);
        }
        // A node that is one block has that block's colour, whoever asks, so its mover may stand in for a parent's.
        long side = -(secondMoves >>> readHeight & 1);
        boolean moverWins = words != null ? scan(words, node, plane, side) : scan((LeafBlocks) tree, node, side);
        return (moverWins ? 1 : 0) ^ (side & 1);
    }

    private long readFour(LeafWords words, long node, int plane) {
        long first = 4 * UniformTree.index(node);
        long woven = 0;
        for (int place = 0; place < 4; place++) {
            woven |= blocks.colourBytes(words.leafWord(plane, first + place)) << place;
        }
        return blocks.colourWoven(woven, 4);
    }

    private long readEight(LeafBlocks.Binary leaves, long node) {
        leaves.eightWords(node, scratch);
        long woven = 0;
        for (int place = 0; place < 8; place++) {
            woven |= blocks.colourBytes(scratch[place]) << place;
        }
        return blocks.colourWoven(woven, 8);
    }

    /** The 243 leaves lie in four or five words, and are coloured two blocks at a time. */
    private long readNine(LeafWords words, long node, int plane) {
        long start = UniformTree.index(node) * leavesAtReadHeight;
        long lastWord = (start + leavesAtReadHeight - 1) >>> 6;
        for (int place = 0; place < 4; place++) {
            scratch[place] = words.leafWord(plane, (start >>> 6) + place);
        }
        scratch[4] = lastWord == (start >>> 6) + 4 ? words.leafWord(plane, lastWord) : 0;
        long tops = 0;
        for (int block = 0; block < 9; block += 2) {
            int bit = ((int) start & 63) + block * TERNARY_BLOCK;
            long two = blocks.colour(scratch[bit >>> 6] >>> bit | scratch[(bit >>> 6) + 1] << 1 << ~bit);
            tops |= ((two >>> (TERNARY_BLOCK - 1) | two >>> (2 * TERNARY_BLOCK - 2)) & 3) << block;
        }
        return twoLevelsAbove.colour(tops) >>> 8 & 1;
    }

    /** Reads a node's blocks a word's worth at a time, until one is won by a side. No word is fetched twice. */
    private boolean scan(LeafWords words, long node, int plane, long side) {
        long start = UniformTree.index(node) * leavesAtReadHeight;
        long end = start + leavesAtReadHeight;
        long held = start >>> 6;
        long word = words.leafWord(plane, held);
        for (long position = start; position < end; position += leavesPerRead) {
            int count = (int) Math.min(leavesPerRead, end - position);
            long leaves = position >>> 6 == held ? word >>> position : 0;
            if ((position + count - 1) >>> 6 != held) {
                word = words.leafWord(plane, ++held);
                leaves |= word << -position;
            }
            leavesRead += count;
            if (blocks.someIsWon(leaves, count, side)) {
                return true;
            }
        }
        return false;
    }

    private boolean scan(LeafBlocks leaves, long node, long side) {
        for (long skip = 0; skip < leavesAtReadHeight; skip += Long.SIZE) {
            int count = (int) Math.min(Long.SIZE, leavesAtReadHeight - skip);
            leavesRead += count;
            if (blocks.someIsWon(leaves.leafBits(node, (int) skip, count), count, side)) {
                return true;
            }
        }
        return false;
    }
}
