package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.array.kernel.RandomWords;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/** {@code random}: the leaves are independent, so any word of them can be drawn without the others. Each kind has a subclass. */
abstract class RandomTree extends UniformTree implements LeafWords {
    final long key;
    private final long leafFingerprint;

    /** @param settings whatever decides the leaves, besides the key and the scale */
    RandomTree(UniformShape shape, Scale scale, long lowest, long highest, long key, long... settings) {
        super(shape, scale, Coding.of(scale, lowest, highest));
        this.key = key;
        this.leafFingerprint =
                Arrays.stream(settings).reduce(Fingerprinted.hash("random".hashCode(), key), Fingerprinted::hash);
    }

    /** Returns the state of the first draw of a word of wins, draws and losses. */
    final long stateOf(long word) {
        return SplitMix.state(key, word * Kernels.DRAWS_PER_WORD);
    }

    @Override
    public final long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        return pageOf(this, plane, page, scratch, kernels);
    }

    @Override
    protected final long leafFingerprint() {
        return leafFingerprint;
    }

    /** A leaf is won for whoever would move there if its 32-bit number is below a threshold. */
    static final class WinLoss extends RandomTree {
        private final long threshold;
        private final long toFirstPlayer;

        WinLoss(UniformShape shape, long key, long threshold) {
            super(shape, Scale.WIN_LOSS, -1, 1, key, threshold);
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
    }

    /** Each result is equally likely. */
    static final class WinDrawLoss extends RandomTree {
        WinDrawLoss(UniformShape shape, long key) {
            super(shape, Scale.WIN_DRAW_LOSS, -1, 1, key);
        }

        @Override
        public long rank(long leaf) {
            long index = index(leaf);
            long state = stateOf(index >>> 6);
            for (int round = 0; round < Kernels.DRAWS_PER_WORD; round += 2) {
                long high = RandomWords.draw(state, round) >>> index & 1;
                long low = RandomWords.draw(state, round + 1) >>> index & 1;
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

    /** Each draw is four scores of 16 bits, already packed. */
    static final class Scores extends RandomTree {
        Scores(UniformShape shape, long key) {
            super(shape, Scale.INTEGERS, Short.MIN_VALUE, Short.MAX_VALUE, key);
        }

        @Override
        public long rank(long leaf) {
            long index = index(leaf);
            return (leafWord(0, index >>> 2) >>> (index << 4) & 0xFFFF) + Short.MIN_VALUE;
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

    /** With a {@code range}, each leaf has a draw of its own, so that no score is favoured. */
    static final class ScoresInRange extends RandomTree {
        private final int range;

        ScoresInRange(UniformShape shape, long key, int range) {
            super(shape, Scale.INTEGERS, -(range / 2), (range - 1) / 2, key, range);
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

        private long code(long leaf) {
            return SplitMix.below(SplitMix.draw(key, leaf), range);
        }
    }
}
