package dev.treesolve.retrograde;

import dev.treesolve.bits.Bits;

/**
 * Folds runs of up to 64 bits. Adding ones to a run carries into its last bit if any of the others is set, so one
 * addition ORs every run in a word. Each word is then moved up until its last result is its top bit, after which the
 * same few shifts pack the results of any word. Those steps are loops that the JIT vectorises.
 *
 * <p>Runs line up with words again every b words, which give one word of output. Input is staged in whole such groups.
 */
final class ShortRunFold extends RunFold {
    private static final int STAGED_WORDS = 1024;

    // By staged word: where runs end, the bits of the word before that belong to its first run, and the power of two
    // that moves its last result to the top.
    private final long[] ends;
    private final long[] tailsBefore;
    private final long[] lifts;

    /** By word in a group: how far its packed results must come down to their places. */
    private final int[] drops;

    private final long[] words;
    private final long[] wordsBefore;
    private int staged;

    ShortRunFold(int branching, long side, long inputWords) {
        super(branching, side);
        int capacity = branching * (int) Bits.ceilDiv(Math.min(STAGED_WORDS, inputWords), branching);
        ends = new long[capacity];
        tailsBefore = new long[capacity];
        lifts = new long[capacity];
        drops = new int[branching];
        words = new long[capacity];
        wordsBefore = new long[capacity];
        for (int run = 0; run < Long.SIZE; run++) {
            int end = (run + 1) * branching - 1;
            int word = end >>> 6;
            ends[word] |= 1L << end;
            tailsBefore[(word + 1) % branching] = -2L << end;
            lifts[word] = 1L << (63 - (end & 63));
            drops[word] = 63 - run;
        }
        for (long[] table : new long[][] {ends, tailsBefore, lifts}) {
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
        System.arraycopy(words, 0, wordsBefore, 1, Math.max(0, count - 1));
        findCarries(wordsBefore, tailsBefore, count, side);
        orRuns(words, wordsBefore, ends, count, side);
        lift(words, lifts, count);
        for (int packed = 1; packed * branching < Long.SIZE; packed *= 2) {
            packPairs(words, count, packed * (branching - 1), topsOfFields(2 * packed, 2 * packed * branching));
        }
        collect(groups);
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

    private static void lift(long[] results, long[] lifts, int count) {
        for (int word = 0; word < count; word++) {
            results[word] *= lifts[word];
        }
    }

    private static void packPairs(long[] results, int count, int gap, long kept) {
        for (int word = 0; word < count; word++) {
            results[word] = (results[word] | results[word] << gap) & kept;
        }
    }

    private void collect(int groups) {
        long results = 0;
        for (int word = 0, place = 0, group = written; group < written + groups; word++) {
            results |= words[word] >>> drops[place];
            if (++place == branching) {
                output[group++] = results ^ side;
                results = 0;
                place = 0;
            }
        }
    }

    /** Returns the top {@code bits} of each field, with fields counted from the top of the word. */
    private static long topsOfFields(int bits, int fieldWidth) {
        long mask = 0;
        for (int field = 0; field < Long.SIZE; field += fieldWidth) {
            mask |= -1L << (Long.SIZE - bits) >>> field;
        }
        return mask;
    }
}
