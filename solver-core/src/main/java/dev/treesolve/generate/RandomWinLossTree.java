package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/**
 * {@code random:leaves=winloss}. A leaf is won for whoever would move if its 32-bit number is below a threshold. Each
 * draw gives one more bit of 64 leaves' numbers, highest first, and settles about half of the open comparisons.
 */
final class RandomWinLossTree extends RandomTree {
    /** After so many rounds, only one word in 32 still has an open comparison. */
    private static final int ROUNDS_FOR_ALL = 11;

    /** After so many, it is one word in 5. */
    private static final int ROUNDS_FOR_MOST = 8;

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
        return 2 * (toWins(below(index >>> 6, 0, 1L << index)) >>> index & 1) - 1;
    }

    /** The first rounds are drawn whether or not they are needed, which is cheaper than a branch after each. */
    @Override
    public long leafWord(int plane, long index) {
        long below = 0;
        long open = -1L;
        long state = SplitMix.state(key, index * DRAWS_PER_WORD);
        long end = SplitMix.state(key, index * DRAWS_PER_WORD + ROUNDS_FOR_MOST);
        for (long bits = threshold << 32; state != end; state += SplitMix.STEP) {
            long thresholdBit = bits >> 63;
            long settled = open & (SplitMix.mix(state) ^ thresholdBit);
            below |= settled & thresholdBit;
            open ^= settled;
            bits <<= 1;
        }
        return toWins(open == 0 ? below : below | below(index, ROUNDS_FOR_MOST, open));
    }

    @Override
    void fill(int plane, long firstWord, int count, long[] words, long[] open) {
        Arrays.fill(words, 0, count, -(threshold >>> 32));
        Arrays.fill(open, 0, count, -1L);
        for (int round = 0; round < ROUNDS_FOR_ALL; round++) {
            compare(ROUNDS.start(key, firstWord, round), thresholdBit(round), count, words, open);
        }
        for (int word = 0; word < count; word++) {
            if (open[word] != 0) {
                words[word] |= below(firstWord + word, ROUNDS_FOR_ALL, open[word]);
            }
            words[word] ^= toFirstPlayer;
        }
    }

    private static void compare(long start, long thresholdBit, int count, long[] below, long[] open) {
        for (int word = 0; word < count; word++) {
            long settled = open[word] & (ROUNDS.at(start, word) ^ thresholdBit);
            below[word] |= settled & thresholdBit;
            open[word] ^= settled;
        }
    }

    /** Returns which of the leaves that are tied with the threshold before {@code firstRound} end up below it. */
    private long below(long index, int firstRound, long tied) {
        long below = 0;
        long open = tied;
        for (int round = firstRound; round < DRAWS_PER_WORD && open != 0; round++) {
            long settled = open & (SplitMix.draw(key, index * DRAWS_PER_WORD + round) ^ thresholdBit(round));
            below |= settled & thresholdBit(round);
            open ^= settled;
        }
        return below;
    }

    private long toWins(long below) {
        return (-(threshold >>> 32) | below) ^ toFirstPlayer;
    }

    private long thresholdBit(int round) {
        return threshold << (32 + round) >> 63;
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash(super.leafFingerprint(), threshold);
    }
}
