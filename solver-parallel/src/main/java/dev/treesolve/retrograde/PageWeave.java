package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;

/**
 * Colours the six lowest levels of a large binary tree at the speed of memory. Folding a page leaves every other bit
 * free, so the neighbouring page's results are woven into the gaps. No bit crosses a word and all arrays share one
 * index, which is what the compiler needs to vectorise the loop.
 *
 * <pre>
 * a word of page A    a3 a2 a1 a0        woven    b3|b2  a3|a2  b1|b0  a1|a0
 * a word of page B    b3 b2 b1 b0
 * </pre>
 *
 * After six levels, bit p of word i is the top of word i of leaf page p, and a transposition restores path order.
 */
final class PageWeave {
    static final int LEVELS = 6;

    /** The least depth at which the woven levels are all whole pages. */
    static final int MIN_DEPTH = LEVELS + Integer.numberOfTrailingZeros(Words.PAGE_BITS);

    private PageWeave() {}

    /** Returns where a node of a woven level, below the sixth, has its bit. */
    static long position(int height, long index) {
        long firstLeaf = index << height;
        long leafPage = firstLeaf / Words.PAGE_BITS;
        return (leafPage >>> height) * Words.PAGE_BITS + firstLeaf % Words.PAGE_BITS + (leafPage & ((1 << height) - 1));
    }

    static void or(long[] even, long[] odd, long[] output, int height) {
        int shift = 1 << (height - 1);
        long low = Bits.lowHalves(height - 1);
        long high = ~low;
        for (int word = 0; word < Words.PAGE_WORDS; word++) {
            output[word] = ((even[word] | even[word] >>> shift) & low) | ((odd[word] | odd[word] << shift) & high);
        }
    }

    static void and(long[] even, long[] odd, long[] output, int height) {
        int shift = 1 << (height - 1);
        long low = Bits.lowHalves(height - 1);
        long high = ~low;
        for (int word = 0; word < Words.PAGE_WORDS; word++) {
            output[word] = (even[word] & even[word] >>> shift & low) | (odd[word] & odd[word] << shift & high);
        }
    }

    /** Writes a page of the sixth level in path order, and spoils {@code woven}. */
    static void unweave(long[] woven, long[] output) {
        for (int step = LEVELS - 1; step >= 0; step--) {
            int apart = 1 << step;
            long low = Bits.lowHalves(step);
            for (int pair = 0; pair < Words.PAGE_WORDS / 2; pair++) {
                int word = pair + (pair & -apart);
                long swapped = (woven[word] >>> apart ^ woven[word + apart]) & low;
                woven[word] ^= swapped << apart;
                woven[word + apart] ^= swapped;
            }
        }
        int wordsPerLeafPage = Words.PAGE_WORDS / Long.SIZE;
        for (int word = 0; word < Words.PAGE_WORDS; word++) {
            output[(word & 63) * wordsPerLeafPage + (word >>> 6)] = woven[word];
        }
    }
}
