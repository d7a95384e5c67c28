package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.array.kernel.RandomWords;
import dev.treesolve.tree.Scale;

/** {@code random:leaves=wdl}: each result is equally likely. */
final class RandomWinDrawLossTree extends RandomTree {
    RandomWinDrawLossTree(UniformShape shape, long key) {
        super(shape, Scale.WIN_DRAW_LOSS, Coding.of(Scale.WIN_DRAW_LOSS, -1, 1), key);
    }

    @Override
    public long rank(long leaf) {
        long index = index(leaf);
        long state = stateOf(index >>> 6);
        for (int round = 0; round < Kernels.DRAWS_PER_WORD; round += 2) {
            long high = SplitMix.mix(state + round * SplitMix.STEP) >>> index & 1;
            long low = SplitMix.mix(state + (round + 1) * SplitMix.STEP) >>> index & 1;
            if ((high | low) != 0) {
                return high + (high & low) - 1;
            }
        }
        return -1;
    }

    @Override
    public long leafWord(int plane, long index) {
        return RandomWords.results(stateOf(index), plane);
    }

    @Override
    public void leafWords(int plane, long first, long[] words, int count, Kernels kernels) {
        kernels.randomResults(stateOf(first), plane, words, count);
    }
}
