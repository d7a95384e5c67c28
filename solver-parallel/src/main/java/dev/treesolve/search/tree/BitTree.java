package dev.treesolve.search.tree;

import dev.treesolve.array.UniformShape;
import dev.treesolve.array.kernel.Blocks;
import dev.treesolve.array.kernel.Kernels;

/**
 * Colours a subtree of one height from its leaves, which are wins and losses. It is two storeys of {@link Blocks}: the lower
 * ones' colours are the leaves of the upper one. A binary tree of 9 or 12 levels has a kernel of its own.
 *
 * <p>Threading: immutable.
 */
final class BitTree {
    private static final int EIGHT_WORDS_HEIGHT = 9;

    private final long secondMoves;
    private final int binaryWords;
    private final Blocks lower;
    private final Blocks upper;

    BitTree(UniformShape shape, int height) {
        int storey = Math.min(height, storey(shape));
        this.secondMoves = shape.secondMoves();
        this.binaryWords = shape.branching() == 2 && height >= EIGHT_WORDS_HEIGHT ? 1 << (height - 6) : 0;
        this.lower = new Blocks(shape.branching(), storey, secondMoves);
        this.upper = new Blocks(shape.branching(), Math.min(storey, height - storey), secondMoves >>> storey);
    }

    /** Returns the greatest height that can be coloured, of those with at most so many leaves, which are at most 1,024. */
    static int tallestWithin(UniformShape shape, long leaves) {
        int height = shape.heightWithin(leaves);
        boolean hasKernel = shape.branching() == 2 && height >= EIGHT_WORDS_HEIGHT;
        return hasKernel ? EIGHT_WORDS_HEIGHT : Math.min(height, 2 * storey(shape));
    }

    /** Returns the colour, 0 or 1, of leaves that follow each other from some bit on. The string has a word to spare. */
    long colour(long[] string, int start, Kernels kernels) {
        return binaryWords > 0 || lower.leaves() == Long.SIZE
                ? colourByBlock(string, kernels)
                : upper.colourFirst(lower.colourAll(string, start, upper.leaves()));
    }

    /** Returns the colour of leaves that come as a lower block in each word. */
    long colourByBlock(long[] words, Kernels kernels) {
        return binaryWords > 0
                ? kernels.colourBinary(words, binaryWords, secondMoves)
                : upper.colourFirst(kernels.colourBlocks(words, upper.leaves(), lower));
    }

    private static int storey(UniformShape shape) {
        return Math.min(Blocks.MAX_HEIGHT, shape.heightWithin(Long.SIZE));
    }
}
