package dev.treesolve.generate;

import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import java.util.Arrays;

/**
 * A hard tree with two moves a turn. An inner node is numbered by the first leaf below its second child, and its pick
 * is the stream's bit of that number. The 63 nodes above a word of leaves thus share one draw, already in place.
 */
final class BinaryHardTree extends HardTree {
    private static final int KERNEL_HEIGHT = 12;

    BinaryHardTree(UniformShape shape, boolean firstWins, long key, boolean alwaysLast) {
        super(shape, firstWins, key, alwaysLast);
    }

    @Override
    int winningMove(int height, long index) {
        long number = (2 * index + 1) << (height - 1);
        return (int) (draw(number >>> 6) >>> number) & 1;
    }

    @Override
    public void blocksBelow(long node, long[] words, Kernels kernels) {
        fill(node, words, 0, kernels);
    }

    @Override
    public long[] leafPage(int plane, long page, long[] words, Kernels kernels) {
        long top = root();
        for (int above = height(top) - Integer.numberOfTrailingZeros(Words.PAGE_BITS); above > 0; above--) {
            top = child(top, (int) (page >>> (above - 1)) & 1);
        }
        if (height(top) < KERNEL_HEIGHT) {
            Arrays.fill(words, 0, (int) leafWords(), 0);
        }
        fill(top, words, 0, kernels);
        return words;
    }

    /** Writes the leaves below a node, from some bit on. Only a tree that is lower than a kernel's block is walked leaf by leaf. */
    private void fill(long node, long[] words, int bit, Kernels kernels) {
        int height = height(node);
        if (height == KERNEL_HEIGHT) {
            long state = SplitMix.state(key, index(node) * Kernels.BLOCK_WORDS);
            kernels.hardBlock(state, forced, moverWins(node), toFirstPlayer, words);
            System.arraycopy(words, 0, words, bit >>> 6, bit == 0 ? 0 : Kernels.BLOCK_WORDS);
        } else if (height == 0) {
            words[bit >>> 6] |= coding().code(rank(node), 0) << bit;
        } else {
            // The kernel writes at the start of the array, so the block that belongs there comes last.
            fill(child(node, 1), words, bit + (1 << (height - 1)), kernels);
            fill(child(node, 0), words, bit, kernels);
        }
    }
}
