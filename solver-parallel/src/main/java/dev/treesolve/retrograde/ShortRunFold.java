package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;

/**
 * Folds runs of up to 64 bits. Adding ones to a run carries into its last bit if any of the others is set, so one
 * addition ORs every run in a word. A subclass then packs those last bits. Most steps are loops that the JIT vectorises.
 *
 * <p>Runs line up with words again every b words, which give one word of output. Input is staged in whole such groups.
 */
abstract class ShortRunFold extends RunFold {
    private static final int STAGED_WORDS = 1024;

    /** The most words that are staged. */
    final int capacity;

    // By staged word: where runs end, and the bits of the word before that belong to its first run.
    private final long[] ends;
    private final long[] tailsBefore;

    private final long[] words;
    private final long[] wordsBefore;
    private int staged;

    ShortRunFold(int branching, long side, long inputWords) {
        super(branching, side);
        capacity = branching * (int) Bits.ceilDiv(Math.min(STAGED_WORDS, inputWords), branching);
        ends = new long[capacity];
        tailsBefore = new long[capacity];
        words = new long[capacity];
        wordsBefore = new long[capacity];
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
    void accept(long[] input, int count) {
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, words.length - staged);
            System.arraycopy(input, done, words, staged, part);
            done += part;
            staged += part;
            if (staged == words.length) {
                flush();
            }
        }
    }

    /** Whatever fills up a last, partial group gives only results that the caller clears. */
    @Override
    void flush() {
        int groups = (int) Bits.ceilDiv(staged, branching);
        int count = groups * branching;
        // Otherwise no run crosses from word to word, and the carries stay 0.
        if (Long.SIZE % branching != 0) {
            System.arraycopy(words, 0, wordsBefore, 1, Math.max(0, count - 1));
            findCarries(wordsBefore, tailsBefore, count, side);
        }
        orRuns(words, wordsBefore, ends, count, side);
        pack(words, groups);
        written += groups;
        staged = 0;
    }

    private static void findCarries(long[] wordsBefore, long[] tailsBefore, int count, long side) {
        for (int word = 0; word < count; word++) {
            long tail = (wordsBefore[word] ^ side) & tailsBefore[word];
            wordsBefore[word] = ((tail >>> 1) + Long.MAX_VALUE) >>> 63;
        }
    }

    private static void orRuns(long[] words, long[] carries, long[] ends, int count, long side) {
        for (int word = 0; word < count; word++) {
            long good = words[word] ^ side;
            long others = ~ends[word];
            words[word] = (((good & others) + others + carries[word]) | good) & ends[word];
        }
    }
}
