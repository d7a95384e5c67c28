package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Kernels;

/**
 * Folds runs of up to 64 bits. Adding ones to a run carries into its last bit if any of the others is set, so one
 * addition ORs every run in a word. A subclass then packs those last bits. Most steps are loops that the JIT vectorises.
 *
 * <p>Runs line up with words again every b words, which give one word of output. Input is staged in whole such groups.
 */
abstract class ShortRunFold extends RunFold {
    private static final int STAGED_WORDS = 512;

    /** The most words that are staged. */
    final int capacity;

    // By staged word: where runs end, and the bits of the word before that belong to its first run.
    private final long[] ends;
    private final long[] tailsBefore;

    private final long[] words;
    private final long[] results;
    private int staged;

    ShortRunFold(int branching, long side, long inputWords) {
        super(branching, side);
        capacity = branching * (int) Bits.ceilDiv(Math.min(STAGED_WORDS, inputWords), branching);
        ends = new long[capacity + Kernels.MAX_LANES];
        tailsBefore = new long[ends.length];
        words = new long[ends.length];
        results = new long[ends.length];
        for (int end = branching - 1; end < branching * Long.SIZE; end += branching) {
            ends[end >>> 6] |= 1L << end;
            tailsBefore[((end >>> 6) + 1) % branching] = -2L << end;
        }
        repeatFirstGroup(ends, tailsBefore);
    }

    /** Writes a word of output for each group, given words in which only the last bits of runs can be set. */
    abstract void pack(long[] results, int groups);

    final void repeatFirstGroup(long[]... tables) {
        for (long[] table : tables) {
            for (int done = branching; done < capacity; done *= 2) {
                System.arraycopy(table, 0, table, done, Math.min(done, capacity - done));
            }
        }
    }

    @Override
    void reset() {
        staged = 0;
    }

    @Override
    void accept(long[] input, int count, Kernels kernels) {
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, capacity - staged);
            System.arraycopy(input, done, words, 1 + staged, part);
            done += part;
            staged += part;
            if (staged == capacity) {
                flush(kernels);
            }
        }
    }

    /** Whatever fills up a last, partial group gives only results that the caller clears. */
    @Override
    void flush(Kernels kernels) {
        int groups = (int) Bits.ceilDiv(staged, branching);
        kernels.orRuns(words, groups * branching, ends, tailsBefore, side, results);
        pack(results, groups);
        written += groups;
        staged = 0;
    }
}
