package dev.treesolve.retrograde.table;

import dev.treesolve.array.bits.ArrayWords;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;

/**
 * The rank and remoteness of some positions, each in as few bits as their range needs.
 *
 * <pre>
 * a position:  | rank - base: rankWidth | remoteness + 1: pliesWidth |, from the lowest bit
 * </pre>
 *
 * <p>Threading: immutable.
 */
public record Verdicts(long base, int rankWidth, int pliesWidth, Words words) {
    /** The remoteness of a draw from which no drawn end can be reached. */
    public static final int ENDLESS = -1;

    /** Packs {@code count} positions of two arrays. */
    public static Verdicts of(long[] ranks, int[] plies, int from, int count) {
        long lowest = count == 0 ? 0 : ranks[from];
        long highest = lowest;
        int most = 0;
        for (int index = from; index < from + count; index++) {
            lowest = Math.min(lowest, ranks[index]);
            highest = Math.max(highest, ranks[index]);
            most |= plies[index] + 1;
        }
        int rankWidth = width(highest - lowest);
        int pliesWidth = width(most);
        long[] words = new long[(int) wordsFor(count, rankWidth, pliesWidth)];
        long position = 0;
        for (int index = from; index < from + count; index++, position += rankWidth + pliesWidth) {
            put(words, position, ranks[index] - lowest);
            put(words, position + rankWidth, plies[index] + 1L);
        }
        return new Verdicts(lowest, rankWidth, pliesWidth, new ArrayWords(words));
    }

    /** Returns the length of the array, with a spare word so that every field can be read from two, without a branch. */
    static long wordsFor(int count, int rankWidth, int pliesWidth) {
        return (long) count * (rankWidth + pliesWidth) / Long.SIZE + 2;
    }

    public long rank(int place) {
        return base + (window((long) place * (rankWidth + pliesWidth)) & Bits.lowest(rankWidth));
    }

    public int plies(int place) {
        long position = (long) place * (rankWidth + pliesWidth);
        long field = rankWidth <= Integer.SIZE ? window(position) >>> rankWidth : window(position + rankWidth);
        return (int) (field & Bits.lowest(pliesWidth)) - 1;
    }

    private long window(long position) {
        return words.get(position >>> 6) >>> position | words.get((position >>> 6) + 1) << 1 << ~position;
    }

    private static int width(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned | 1);
    }

    private static void put(long[] words, long position, long bits) {
        words[(int) (position >>> 6)] |= bits << position;
        words[(int) (position >>> 6) + 1] |= bits >>> 1 >>> ~position;
    }
}
