package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Kernels;

/**
 * Takes a level of a uniform tree to the level above: each run of b codes becomes its maximum or its minimum. Input
 * comes a page at a time, and b pages of it fill one page of output.
 *
 * <p>Threading: confined to one task.
 */
abstract class RunFold {
    final int branching;

    /** All ones to take minima, which are maxima of complements. */
    final long side;

    long[] output = {};
    int written;

    RunFold(int branching, long side) {
        this.branching = branching;
        this.side = side;
    }

    static RunFold of(Coding coding, int branching, long side, long inputWords) {
        if (coding.width() > 1) {
            return new ScoreFold(branching, side, coding.width(), inputWords);
        }
        if (branching > Long.SIZE) {
            return new LongRunFold(branching, side);
        }
        if (branching >= Byte.SIZE && Long.SIZE % branching == 0) {
            return new FieldFold(branching, side);
        }
        return branching % 2 == 0
                ? new EvenRunFold(branching, side, inputWords)
                : new OddRunFold(branching, side, inputWords);
    }

    final void start(long[] page) {
        output = page;
        written = 0;
        reset();
    }

    /** Ends a page that holds {@code bits} bits of output, and clears whatever the input's padding gave. */
    final void finish(int bits, Kernels kernels) {
        int words = (int) Bits.wordsFor(bits);
        if (written < words) {
            flush(kernels);
        }
        output[words - 1] &= Bits.lowest(bits);
    }

    abstract void accept(long[] input, int words, Kernels kernels);

    abstract void reset();

    /** Writes the results in hand, even if they do not fill a word. */
    abstract void flush(Kernels kernels);
}
