package dev.treesolve.generate;

import dev.treesolve.bits.SplitMix;
import dev.treesolve.packed.Coding;
import dev.treesolve.packed.UniformShape;
import dev.treesolve.tree.Scale;

/** {@code random:leaves=wdl}. Two draws give 64 leaves two bits each: 11 wins, 10 draws, 01 loses, 00 tries again. */
final class RandomWinDrawLossTree extends RandomTree {

    RandomWinDrawLossTree(UniformShape shape, long key) {
        super(shape, Scale.WIN_DRAW_LOSS, Coding.of(Scale.WIN_DRAW_LOSS, -1, 1), key);
    }

    @Override
    public long rank(long leaf) {
        long index = index(leaf);
        for (int round = 0; round < DRAWS_PER_WORD; round += 2) {
            long high = draw(index >>> 6, round) >>> index & 1;
            long low = draw(index >>> 6, round + 1) >>> index & 1;
            if ((high | low) != 0) {
                return high + (high & low) - 1;
            }
        }
        return -1;
    }

    @Override
    long word(int plane, long index, long wanted) {
        long drawsCount = -plane;
        long bits = 0;
        long open = wanted;
        for (int round = 0; round < DRAWS_PER_WORD && open != 0; round += 2) {
            long high = draw(index, round);
            long low = draw(index, round + 1);
            bits |= open & high & (low | drawsCount);
            open &= ~(high | low);
        }
        return bits;
    }

    private long draw(long word, int round) {
        return SplitMix.draw(key, word * DRAWS_PER_WORD + round);
    }
}
