package dev.treesolve.search.tree;

import dev.treesolve.array.LeafBlocks;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.StoredUniformTree;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Blocks;
import dev.treesolve.array.kernel.KernelRace;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does near the leaves of a uniform tree without scores: AND/OR search down to some words of leaves,
 * which are coloured whole. A tree with draws is two such searches, "does not lose" and "wins", and the window often rules
 * one out.
 */
final class BlockFinisher extends Finisher {
    // A binary tree is coloured 64 words at a time, or 8 if its words are costly. Fewer take more branches, and
    // more waste too many leaves. A ternary tree is coloured 243 leaves at a time, for the same reason.
    private static final int CHEAP_BINARY_HEIGHT = 12;
    private static final int COSTLY_BINARY_HEIGHT = 9;
    private static final int TERNARY_HEIGHT = 5;

    private final UniformTree tree;
    private final @Nullable LeafWords leafWords;
    private final int branching;
    private final long secondMoves;
    private final long orderKey;
    private final MoveOrder[] moves;
    private final int maxHeight;
    private final KernelRace race;

    /** The height at which the search stops choosing among moves, and reads leaves from the left. */
    private final int readHeight;

    private final long leavesAtReadHeight;

    /** Colours such a node whole. Without it, the node's children are scanned until one decides it. */
    private final @Nullable BitTree whole;

    private final Blocks children;

    /** As many whole children as fit a word. */
    private final int leavesPerScan;

    private final long[] words = new long[Kernels.BLOCK_WORDS];

    BlockFinisher(UniformTree tree, Plan plan, int maxReads) {
        UniformShape shape = tree.shape();
        this.tree = tree;
        this.leafWords = tree instanceof LeafWords byWord ? byWord : null;
        this.branching = shape.branching();
        this.secondMoves = shape.secondMoves();
        this.orderKey = MoveOrder.key(plan.seed());
        this.race = tree.newRace("search");
        int wholeHeight = wholeHeight(tree);
        int blockHeight = Math.min(Blocks.MAX_HEIGHT, shape.heightWithin(Long.SIZE));
        // The root is never finished here, so a small tree is read from the level below it.
        this.readHeight = wholeHeight > 0 ? wholeHeight : Math.min(blockHeight + 1, Math.max(1, shape.depth() - 1));
        this.whole = wholeHeight > 0 ? new BitTree(shape, wholeHeight) : null;
        this.children = new Blocks(branching, Math.min(blockHeight, readHeight - 1), secondMoves);
        this.leavesPerScan = Long.SIZE / children.leaves() * children.leaves();
        this.leavesAtReadHeight = shape.leavesBelow(readHeight);
        this.maxHeight = readHeight + shape.heightWithin(maxReads / Bits.wordsFor(leavesAtReadHeight));
        this.moves = MoveOrder.byHeight(maxHeight);
    }

    static boolean suits(UniformTree tree) {
        return tree instanceof LeafWords
                || (tree instanceof LeafBlocks
                        && (wholeHeight(tree) > 0 || tree.shape().branching() > Long.SIZE));
    }

    /** Returns the height of the nodes that are coloured whole, or 0 if none are. */
    private static int wholeHeight(UniformTree tree) {
        int branching = tree.shape().branching();
        int depth = tree.shape().depth();
        int height = 0;
        if (tree instanceof LeafBlocks) {
            height = branching > Long.SIZE ? 0 : 2 * tree.shape().blockHeight();
        } else if (branching == 2) {
            boolean isCheap = tree instanceof StoredUniformTree && depth > CHEAP_BINARY_HEIGHT;
            height = isCheap ? CHEAP_BINARY_HEIGHT : COSTLY_BINARY_HEIGHT;
        } else if (branching == 3) {
            height = TERNARY_HEIGHT;
        }
        return height < depth ? height : 0;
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
        Kernels kernels = race.next();
        long start = UniformTree.index(node) * leavesAtReadHeight;
        if (whole == null) {
            long side = -(secondMoves >>> readHeight & 1);
            boolean moverWins = leafWords != null
                    ? scan(leafWords, plane, start, side, kernels)
                    : scan((LeafBlocks.Wide) tree, node, side);
            return (moverWins ? 1 : 0) ^ (side & 1);
        }
        leavesRead += leavesAtReadHeight;
        if (leafWords == null) {
            ((LeafBlocks) tree).blocksBelow(node, words, kernels);
            return whole.colourByBlock(words, kernels);
        }
        int count = (int) Bits.wordsFor((start & 63) + leavesAtReadHeight);
        leafWords.leafWords(plane, start >>> 6, words, count, kernels);
        return whole.colour(words, (int) start & 63, kernels);
    }

    /** Reads a node's children a word's worth at a time, until one is won by a side. No word is fetched twice. */
    private boolean scan(LeafWords leaves, int plane, long start, long side, Kernels kernels) {
        long end = start + leavesAtReadHeight;
        long held = start >>> 6;
        long word = fetch(leaves, plane, held, start, kernels);
        for (long position = start; position < end; position += leavesPerScan) {
            int count = (int) Math.min(leavesPerScan, end - position);
            long bits = position >>> 6 == held ? word >>> position : 0;
            if ((position + count - 1) >>> 6 != held) {
                word = fetch(leaves, plane, ++held, start, kernels);
                bits |= word << -position;
            }
            leavesRead += count;
            if (children.someIsWon(bits, count, side)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the next word of a scan that began at some leaf. Vectors make the following ones at the same time. */
    private long fetch(LeafWords leaves, int plane, long word, long start, Kernels kernels) {
        if (kernels.lanes() == 1 || !tree.isProcessorBound()) {
            return leaves.leafWord(plane, word);
        }
        int lane = (int) (word - (start >>> 6)) & (kernels.lanes() - 1);
        if (lane == 0) {
            long left = Bits.wordsFor(start + leavesAtReadHeight) - word;
            leaves.leafWords(plane, word, words, (int) Math.min(kernels.lanes(), left), kernels);
        }
        return words[lane];
    }

    private boolean scan(LeafBlocks.Wide leaves, long node, long side) {
        for (long skip = 0; skip < leavesAtReadHeight; skip += Long.SIZE) {
            int count = (int) Math.min(Long.SIZE, leavesAtReadHeight - skip);
            leavesRead += count;
            if (children.someIsWon(leaves.leafBits(node, (int) skip, count), count, side)) {
                return true;
            }
        }
        return false;
    }
}
