package dev.treesolve.array.kernel;

import dev.treesolve.array.bits.SplitMix;

/** Single words of random leaves, as {@link Kernels#randomWins} and {@link Kernels#randomResults} define them. */
public final class RandomWords {
    /** So many rounds are drawn whether or not they are needed, which is cheaper than a branch after each. */
    private static final int UNCHECKED_ROUNDS = 8;

    private RandomWords() {}

    /** Returns which of a word's leaves are below the threshold. */
    public static long wins(long state, long threshold) {
        long below = -(threshold >>> 32);
        long open = -1L;
        for (int round = 0; round < UNCHECKED_ROUNDS; round++) {
            long settled = open & (draw(state, round) ^ thresholdBit(threshold, round));
            below |= settled & thresholdBit(threshold, round);
            open ^= settled;
        }
        return open == 0 ? below : below | below(state, threshold, UNCHECKED_ROUNDS, open);
    }

    /** Returns which of the leaves that are tied with the threshold before some round end up below it. */
    public static long below(long state, long threshold, int firstRound, long tied) {
        long below = 0;
        long open = tied;
        for (int round = firstRound; round < Kernels.DRAWS_PER_WORD && open != 0; round++) {
            long settled = open & (draw(state, round) ^ thresholdBit(threshold, round));
            below |= settled & thresholdBit(threshold, round);
            open ^= settled;
        }
        return below;
    }

    /** Returns a word of one plane of wins, draws and losses. */
    public static long results(long state, int plane) {
        long bits = 0;
        long open = -1L;
        for (int round = 0; round < UNCHECKED_ROUNDS; round += 2) {
            bits |= open & draw(state, round) & (draw(state, round + 1) | -plane);
            open &= ~(draw(state, round) | draw(state, round + 1));
        }
        return open == 0 ? bits : bits | results(state, plane, UNCHECKED_ROUNDS, open);
    }

    /** Returns a plane's bits for the leaves that are still open before some round. */
    public static long results(long state, int plane, int firstRound, long wanted) {
        long bits = 0;
        long open = wanted;
        for (int round = firstRound; round < Kernels.DRAWS_PER_WORD && open != 0; round += 2) {
            bits |= open & draw(state, round) & (draw(state, round + 1) | -plane);
            open &= ~(draw(state, round) | draw(state, round + 1));
        }
        return bits;
    }

    /** Returns all ones if the threshold has the bit that a round compares. */
    static long thresholdBit(long threshold, int round) {
        return threshold << (32 + round) >> 63;
    }

    /** Returns the draw of some round for the word whose first draw has a state. */
    public static long draw(long state, int round) {
        return SplitMix.mix(state + round * SplitMix.STEP);
    }
}
