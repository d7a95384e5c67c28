package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/** {@code random:leaves=wdl}. Two draws give 64 leaves two bits each: 11 wins, 10 draws, 01 loses, 00 tries again. */
final class RandomWinDrawLossTree extends RandomTree {
    /** After so many draws, only one word in 16 still has an open leaf. */
    private static final int ROUNDS_FOR_ALL = 10;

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
    public long leafWord(int plane, long index) {
        long drawsCount = -plane;
        long bits = 0;
        long open = -1L;
        for (int round = 0; round < ROUNDS_FOR_ALL; round += 2) {
            long high = draw(index, round);
            long low = draw(index, round + 1);
            bits |= open & high & (low | drawsCount);
            open &= ~(high | low);
        }
        return open == 0 ? bits : bits | settle(plane, index, ROUNDS_FOR_ALL, open);
    }

    @Override
    void fill(int plane, long firstWord, int count, long[] words, long[] open) {
        Arrays.fill(words, 0, count, 0);
        Arrays.fill(open, 0, count, -1L);
        for (int round = 0; round < ROUNDS_FOR_ALL; round += 2) {
            long highs = ROUNDS.start(key, firstWord, round);
            long lows = ROUNDS.start(key, firstWord, round + 1);
            settleAll(highs, lows, -plane, count, words, open);
        }
        for (int word = 0; word < count; word++) {
            if (open[word] != 0) {
                words[word] |= settle(plane, firstWord + word, ROUNDS_FOR_ALL, open[word]);
            }
        }
    }

    private static void settleAll(long highs, long lows, long drawsCount, int count, long[] bits, long[] open) {
        for (int word = 0; word < count; word++) {
            long high = ROUNDS.at(highs, word);
            long low = ROUNDS.at(lows, word);
            bits[word] |= open[word] & high & (low | drawsCount);
            open[word] &= ~(high | low);
        }
    }

    private long settle(int plane, long index, int firstRound, long wanted) {
        long drawsCount = -plane;
        long bits = 0;
        long open = wanted;
        for (int round = firstRound; round < DRAWS_PER_WORD && open != 0; round += 2) {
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
