package dev.treesolve.games.lines;

import java.util.stream.LongStream;

/**
 * What one player can still make of a board: the lines that hold none of the opponent's stones. Sets of squares are
 * pairs of words, so that nothing is allocated.
 */
public final class Prospects {
    /** A line that needs n more stones weighs 2^-n of this. */
    public static final long FULL_WEIGHT = 1L << 32;

    public long stonesLow;
    public long stonesHigh;

    /** The squares that would complete a line. */
    long threatsLow;

    long threatsHigh;

    /** The squares of all live lines. */
    public long liveLow;

    long liveHigh;

    /** The fewest stones that any line needs. */
    public int fewestNeeded;

    /** The sum of the lines' weights. */
    public long potential;

    private final long[] lines;
    private int words;

    /** Starts with every line live. */
    Prospects(Grid grid) {
        lines = grid.lines.stream()
                .flatMapToLong(line -> LongStream.of(line.low(), line.high()))
                .toArray();
        words = lines.length;
    }

    boolean hasLines() {
        return words > 0;
    }

    /** Becomes what is left of earlier prospects, given the player's stones now and the squares newly blocked. */
    void follow(Prospects earlier, long low, long high, long blockedLow, long blockedHigh) {
        stonesLow = low;
        stonesHigh = high;
        threatsLow = 0;
        threatsHigh = 0;
        liveLow = 0;
        liveHigh = 0;
        fewestNeeded = Long.SIZE;
        potential = 0;
        int kept = 0;
        for (int word = 0, end = earlier.words; word < end; word += 2) {
            long lineLow = earlier.lines[word];
            long lineHigh = earlier.lines[word + 1];
            if (((lineLow & blockedLow) | (lineHigh & blockedHigh)) == 0) {
                lines[kept++] = lineLow;
                lines[kept++] = lineHigh;
                add(lineLow, lineHigh);
            }
        }
        words = kept;
    }

    /** Adds to each empty square a weight for each line through it, which grows fast as the line fills. */
    void weighSquares(int[] weights, int[] weightByNeed) {
        for (int word = 0; word < words; word += 2) {
            long low = lines[word] & ~stonesLow;
            long high = lines[word + 1] & ~stonesHigh;
            int weight = weightByNeed[Math.min(Long.bitCount(low) + Long.bitCount(high), weightByNeed.length - 1)];
            for (; low != 0; low &= low - 1) {
                weights[Long.numberOfTrailingZeros(low)] += weight;
            }
            for (; high != 0; high &= high - 1) {
                weights[Long.SIZE + Long.numberOfTrailingZeros(high)] += weight;
            }
        }
    }

    public boolean threatens(int square) {
        return ((square < Long.SIZE ? threatsLow : threatsHigh) >>> square & 1) != 0;
    }

    public int lineCount() {
        return words / 2;
    }

    /** Returns the empty squares of a live line, among the first 64. */
    public long gapsLow(int line) {
        return lines[2 * line] & ~stonesLow;
    }

    /** Returns the weight of a line that needs so many more stones. */
    public static long weight(int needed) {
        return FULL_WEIGHT >>> Math.min(needed, Integer.SIZE);
    }

    private void add(long low, long high) {
        int needed = Long.bitCount(low & ~stonesLow) + Long.bitCount(high & ~stonesHigh);
        if (needed == 1) {
            threatsLow |= low & ~stonesLow;
            threatsHigh |= high & ~stonesHigh;
        }
        liveLow |= low;
        liveHigh |= high;
        fewestNeeded = Math.min(fewestNeeded, needed);
        potential += weight(needed);
    }
}
