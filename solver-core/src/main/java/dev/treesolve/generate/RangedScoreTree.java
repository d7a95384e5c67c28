package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Scale;

/** {@code random:leaves=score} with a {@code range}. Each leaf has a draw of its own, so that no score is favoured. */
final class RangedScoreTree extends RandomTree {
    private final int range;

    RangedScoreTree(UniformShape shape, long key, int range) {
        super(shape, Scale.INTEGERS, Coding.of(Scale.INTEGERS, -(range / 2), (range - 1) / 2), key);
        this.range = range;
    }

    @Override
    public long rank(long leaf) {
        return coding().base() + code(index(leaf));
    }

    @Override
    public long leafWord(int plane, long index) {
        int width = coding().width();
        long leaf = index * (Long.SIZE / width);
        long word = 0;
        for (int shift = 0; shift < Long.SIZE; shift += width) {
            word |= code(leaf++) << shift;
        }
        return word;
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash(super.leafFingerprint(), range);
    }

    private long code(long leaf) {
        return SplitMix.below(SplitMix.draw(key, leaf), range);
    }
}
