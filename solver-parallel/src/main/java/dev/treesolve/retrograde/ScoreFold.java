package dev.treesolve.retrograde;

import dev.treesolve.bits.Bits;

/** Folds runs of codes that are wider than a bit. */
final class ScoreFold extends RunFold {
    private final int width;
    private final long mask;

    private int leftInRun;
    private long best;
    private long results;
    private int resultBits;

    ScoreFold(int branching, long side, int width) {
        super(branching, side);
        this.width = width;
        this.mask = Bits.lowest(width);
    }

    @Override
    void reset() {
        leftInRun = branching;
        best = 0;
        results = 0;
        resultBits = 0;
    }

    @Override
    void accept(long[] input, int words) {
        int left = leftInRun;
        long highest = best;
        for (int word = 0; word < words; word++) {
            long codes = input[word] ^ side;
            for (int shift = 0; shift < Long.SIZE; shift += width) {
                highest = Bits.unsignedMax(highest, codes >>> shift & mask);
                if (--left == 0) {
                    emit(highest);
                    left = branching;
                    highest = 0;
                }
            }
        }
        leftInRun = left;
        best = highest;
    }

    @Override
    long unfinishedWord() {
        return results ^ side;
    }

    private void emit(long code) {
        results |= code << resultBits;
        resultBits += width;
        if (resultBits == Long.SIZE) {
            output[written++] = unfinishedWord();
            results = 0;
            resultBits = 0;
        }
    }
}
