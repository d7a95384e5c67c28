package dev.treesolve.search.tree;

import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.KernelRace;
import dev.treesolve.array.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether a subtree of hundreds of scores reaches some value. Comparing its leaves with that value makes them wins and
 * losses, which are coloured whole. That takes no branch, and so costs less than pruning would.
 *
 * <p>Threading: confined to one worker.
 */
final class ScoreBlocks {
    /** A smaller tree is solved in a millisecond anyway, and is better served by reading few leaves. */
    private static final long MIN_TREE_LEAVES = 1 << 22;

    /** The kernels need about so many words to outrun their own latency. */
    private static final int MAX_WORDS = 128;

    /** Two levels are pruned as quickly as vectors colour them, and half as fast again as scalars do. */
    private static final int MIN_HEIGHT = 3;

    final int height;
    final int leaves;

    private final LeafWords tree;
    private final int width;
    private final BitTree colouring;
    private final KernelRace race;

    private final long[] codes = new long[MAX_WORDS + Kernels.MAX_LANES];
    private final long[] bits = new long[MAX_WORDS / Byte.SIZE + Kernels.MAX_LANES];

    private Kernels kernels;
    private int firstField;
    private int words;

    private ScoreBlocks(UniformTree tree, int height) {
        this.height = height;
        this.leaves = (int) tree.shape().leavesBelow(height);
        this.tree = (LeafWords) tree;
        this.width = tree.coding().width();
        this.colouring = new BitTree(tree.shape(), height);
        this.race = tree.newRace("scores");
        this.kernels = race.next();
    }

    /** Returns null where blocks do not pay: they read three times the leaves, which a user's function cannot afford. */
    static @Nullable ScoreBlocks of(UniformTree tree) {
        UniformShape shape = tree.shape();
        int width = tree.coding().width();
        if (!tree.isProcessorBound() || shape.leaves() < MIN_TREE_LEAVES || width < Byte.SIZE) {
            return null;
        }
        int height = BitTree.tallestWithin(shape, (long) MAX_WORDS * Long.SIZE / width);
        return height < MIN_HEIGHT ? null : new ScoreBlocks(tree, height);
    }

    /** Fetches the leaves below a node of the blocks' height. */
    void read(long index) {
        long start = index * leaves * width;
        firstField = ((int) start & 63) >>> Integer.numberOfTrailingZeros(width);
        words = (int) Bits.wordsFor((long) (firstField + leaves) * width);
        kernels = race.next();
        tree.leafWords(0, start >>> 6, codes, words, kernels);
    }

    /** Returns whether the value of the block that was read last is at least a code. */
    boolean reaches(long code) {
        kernels.atLeast(codes, words, width, code, bits);
        return colouring.colour(bits, firstField, kernels) != 0;
    }
}
