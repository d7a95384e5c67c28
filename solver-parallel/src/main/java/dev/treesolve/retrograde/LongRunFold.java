package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Kernels;

/** Folds runs of more than 64 bits, so that at most one ends in any word. */
final class LongRunFold extends RunFold {
    private int leftInRun;
    private long seen;
    private long results;
    private int resultCount;

    LongRunFold(int branching, long side) {
        super(branching, side);
    }

    @Override
    void reset() {
        leftInRun = branching;
        seen = 0;
        results = 0;
        resultCount = 0;
    }

    @Override
    void accept(long[] input, int words, Kernels kernels) {
        for (int word = 0; word < words; word++) {
            long bits = input[word] ^ side;
            if (leftInRun > Long.SIZE) {
                seen |= bits;
                leftInRun -= Long.SIZE;
                continue;
            }
            long inRun = Bits.lowest(leftInRun);
            seen |= bits & inRun;
            results |= (seen | -seen) >>> 63 << resultCount;
            seen = bits & ~inRun;
            leftInRun += branching - Long.SIZE;
            if (++resultCount == Long.SIZE) {
                flush(kernels);
                results = 0;
                resultCount = 0;
            }
        }
    }

    @Override
    void flush(Kernels kernels) {
        output[written++] = results ^ side;
    }
}
