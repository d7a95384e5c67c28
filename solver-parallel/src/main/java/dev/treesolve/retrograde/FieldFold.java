package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;

/** Folds runs of 8, 16, 32 or 64 bits. Read as a number, a run has some bit set if it is at least 1, and all if it is the highest. */
final class FieldFold extends RunFold {
    private final long[] results;

    FieldFold(int branching, long side) {
        super(branching, side);
        this.results = new long[Words.PAGE_WORDS / branching];
    }

    @Override
    void accept(long[] input, int words, Kernels kernels) {
        int count = (int) Bits.ceilDiv(words, branching);
        kernels.atLeast(input, words, branching, side == 0 ? 1 : Bits.lowest(branching), results);
        System.arraycopy(results, 0, output, written >>> 6, count);
        written += count * Long.SIZE;
    }
}
