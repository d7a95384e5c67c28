package dev.treesolve.generate;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.bits.Words;

/**
 * Evenly spaced draws of a stream, one for each word of a page. The JIT vectorises a loop only if it is small and all
 * its arrays share one index, so the spacing comes from a table, and generators work in several short passes. That is
 * about four times as fast as a word at a time.
 *
 * <p>Threading: immutable.
 */
final class Draws {
    static final Draws CONSECUTIVE = new Draws(1);

    private final int spacing;
    private final long[] offsets = new long[Words.PAGE_WORDS];

    Draws(int spacing) {
        this.spacing = spacing;
        for (int word = 0; word < offsets.length; word++) {
            offsets[word] = SplitMix.state(0, (long) word * spacing) - SplitMix.state(0, 0);
        }
    }

    /** Returns what {@link #at} needs to give draw {@code round} of each word from {@code firstWord} on. */
    long start(long key, long firstWord, int round) {
        return SplitMix.state(key, firstWord * spacing + round);
    }

    long at(long start, int word) {
        return SplitMix.mix(start + offsets[word]);
    }

    void fill(long start, long[] words, int count) {
        for (int word = 0; word < count; word++) {
            words[word] = at(start, word);
        }
    }
}
