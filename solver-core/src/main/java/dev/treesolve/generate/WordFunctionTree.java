package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Scale;
import java.util.function.LongUnaryOperator;

/** A uniform tree whose function gives a word of leaves: bits that say whether the first player wins, or signed scores. */
final class WordFunctionTree extends FunctionTree implements LeafWords {
    private final LongUnaryOperator words;

    /** The sign bit of every score. Flipping it turns a signed number into its distance from the least. */
    private final long signs;

    WordFunctionTree(LongUnaryOperator words, UniformShape shape, int width) {
        super(
                shape,
                width == 1 ? Scale.WIN_LOSS : Scale.INTEGERS,
                new Coding(width == 1 ? Scale.Kind.WIN_LOSS : Scale.Kind.SCORE, width, -1L << (width - 1)));
        this.words = words;
        this.signs = width == 1 ? 0 : Bits.lowestOfEachField(width) << (width - 1);
    }

    @Override
    public long rank(long leaf) {
        Coding coding = coding();
        long position = index(leaf) * coding.width();
        long code = leafWord(0, position >>> 6) >>> position & Bits.lowest(coding.width());
        return coding.rank(code, code);
    }

    @Override
    public long leafWord(int plane, long index) {
        return words.applyAsLong(index) ^ signs;
    }

    @Override
    public long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        return pageOf(this, plane, page, scratch, kernels);
    }

    /** This class has a copy for each function, and so its own loop can inline that function. */
    @Override
    public void leafWords(int plane, long first, long[] target, int count, Kernels kernels) {
        for (int word = 0; word < count; word++) {
            target[word] = leafWord(plane, first + word);
        }
    }
}
