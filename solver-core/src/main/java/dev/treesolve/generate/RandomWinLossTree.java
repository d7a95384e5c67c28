package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.array.kernel.RandomWords;
import dev.treesolve.tree.Scale;

/** {@code random:leaves=winloss}. A leaf is won for whoever would move if its 32-bit number is below a threshold. */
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
        long below = RandomWords.below(stateOf(index >>> 6), threshold, 0, 1L << index) | -(threshold >>> 32);
        return 2 * ((below ^ toFirstPlayer) >>> index & 1) - 1;
    }

    @Override
    public long leafWord(int plane, long index) {
        return RandomWords.wins(stateOf(index), threshold) ^ toFirstPlayer;
    }

    @Override
    public void leafWords(int plane, long first, long[] words, int count, Kernels kernels) {
        kernels.randomWins(stateOf(first), threshold, toFirstPlayer, words, count);
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash(super.leafFingerprint(), threshold);
    }
}
