package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Kernels;

/** Folds runs of more than 64 bits, so that at most one ends in any word. */
final class LongRunFold extends RunFold {
    // The run that is left open at the end of a page: how many bits it lacks, and the OR of those that it has.
    private int leftInRun;
    private long seenInRun;

    LongRunFold(int branching, long side) {
        super(branching, side);
    }

    @Override
    void start(long[] page) {
        super.start(page);
        leftInRun = branching;
        seenInRun = 0;
    }

    @Override
    void accept(long[] input, int words, Kernels kernels) {
        int left = leftInRun;
        long seen = seenInRun;
        for (int word = 0; word < words; word++, left -= Long.SIZE) {
            long bits = input[word] ^ side;
            if (left > Long.SIZE) {
                seen |= bits;
            } else {
                seen |= bits & Bits.lowest(left);
                emit((seen | -seen) >>> 63, 1);
                seen = bits & ~Bits.lowest(left);
                left += branching;
            }
        }
        leftInRun = left;
        seenInRun = seen;
    }
}
