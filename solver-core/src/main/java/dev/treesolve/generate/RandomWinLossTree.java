package dev.treesolve.generate;

import dev.treesolve.bits.SplitMix;
import dev.treesolve.packed.Coding;
import dev.treesolve.packed.Fingerprinted;
import dev.treesolve.packed.UniformShape;
import dev.treesolve.tree.Scale;

/**
 * {@code random:leaves=winloss}. A leaf is won for whoever would move if its 32-bit number is below a threshold. Each
 * draw gives one more bit of 64 leaves' numbers, highest first, and settles about half of the open comparisons.
 */
final class RandomWinLossTree extends RandomTree {
    private final long threshold;
    private final long toFirstPlayer;

    RandomWinLossTree(UniformShape shape, long key, long threshold) {
        super(shape, Scale.WIN_LOSS, Coding.of(Scale.WIN_LOSS, -1, 1), key);
        this.threshold = threshold;
        this.toFirstPlayer = shape.depth() % 2 == 0 ? 0 : -1;
    }

    @Override
    public long rank(long leaf) {
        long index = index(leaf);
        return 2 * (word(0, index >>> 6, 1L << index) >>> index & 1) - 1;
    }

    @Override
    long word(int plane, long index, long wanted) {
        long below = -(threshold >>> 32);
        long open = wanted;
        for (int round = 0; round < DRAWS_PER_WORD && open != 0; round++) {
            long thresholdBit = threshold << (32 + round) >> 63;
            long settled = open & (SplitMix.draw(key, index * DRAWS_PER_WORD + round) ^ thresholdBit);
            below |= settled & thresholdBit;
            open ^= settled;
        }
        return below ^ toFirstPlayer;
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash(super.leafFingerprint(), threshold);
    }
}
