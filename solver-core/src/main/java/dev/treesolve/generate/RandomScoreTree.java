package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Scale;

/** {@code random:leaves=score}. Each draw is four 16-bit leaves, already packed. */
final class RandomScoreTree extends RandomTree {

    RandomScoreTree(UniformShape shape, long key) {
        super(shape, Scale.INTEGERS, Coding.of(Scale.INTEGERS, Short.MIN_VALUE, Short.MAX_VALUE), key);
    }

    @Override
    public long rank(long leaf) {
        long index = index(leaf);
        return (SplitMix.draw(key, index >>> 2) >>> (index << 4) & 0xFFFF) + Short.MIN_VALUE;
    }

    @Override
    public long leafWord(int plane, long index) {
        return SplitMix.draw(key, index);
    }

    @Override
    public void leafWords(int plane, long first, long[] words, int count, Kernels kernels) {
        kernels.draws(SplitMix.state(key, first), words, count);
    }
}
