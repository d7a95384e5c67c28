package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.kernel.Kernels;

/**
 * Takes a level of a uniform tree to the level above: each run of b codes becomes its maximum or its minimum. Input
 * comes a page at a time, and b pages of it fill one page of output. The padding after a level's last code may give more
 * results, which the caller clears.
 *
 * <p>Threading: confined to one task.
 */
abstract class RunFold {
    final int branching;

    /** All ones to take minima, which are maxima of complements. */
    final long side;

    long[] output = {};

    /** How many bits of the output are known. */
    int written;

    /** The emitted results that do not yet fill a word. */
    private long partWord;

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
        return branching >= Byte.SIZE && Long.SIZE % branching == 0
                ? new FieldFold(branching, side)
                : new ShortRunFold(branching, side, inputWords);
    }

    /** Starts a page of output. */
    void start(long[] page) {
        output = page;
        written = 0;
        partWord = 0;
    }

    abstract void accept(long[] input, int words, Kernels kernels);

    /** Writes whatever was held back, since no more input is coming. */
    void flush() {
        if ((written & 63) != 0) {
            output[written >>> 6] = partWord ^ side;
        }
    }

    /** Takes one run's result: the highest of its codes, after they were flipped by {@link #side}. */
    final void emit(long highest, int width) {
        partWord |= highest << written;
        written += width;
        if ((written & 63) == 0) {
            output[(written >>> 6) - 1] = partWord ^ side;
            partWord = 0;
        }
    }
}
