package dev.treesolve.array.bits;

/**
 * A read-only array of 64-bit words, cut into pages so that it may pass 2^31 of them. As a string of bits, it holds
 * bit {@code i} at bit {@code i % 64} of word {@code i / 64}. Bits past the end of the data are 0.
 *
 * <p>Threading: any number of readers.
 */
public interface Words {
    /** A page is 16 KiB, so that a loop's two inputs and its output stay in the nearest caches. */
    int PAGE_SHIFT = 11;

    int PAGE_WORDS = 1 << PAGE_SHIFT;
    int PAGE_BITS = PAGE_WORDS * Long.SIZE;

    long length();

    long get(long index);

    /**
     * Returns an array that starts with a page's words, and must not be changed. It is either the page itself, or
     * {@code scratch} filled with a copy.
     */
    long[] page(long page, long[] scratch);

    /** Copies some words to the start of an array. */
    default void copy(long first, long[] target, int count) {
        for (int word = 0; word < count; word++) {
            target[word] = get(first + word);
        }
    }

    default boolean bit(long position) {
        return (get(position >>> 6) >>> position & 1) != 0;
    }

    /** Returns 1 to 64 bits, starting at any position. */
    default long bits(long position, int count) {
        long index = position >>> 6;
        int offset = (int) position & 63;
        long bits = get(index) >>> offset;
        if (offset + count > Long.SIZE) {
            bits |= get(index + 1) << -offset;
        }
        return bits & Bits.lowest(count);
    }

    /** Returns a hash of the content. */
    default long digest() {
        long digest = length();
        for (long index = 0; index < length(); index++) {
            digest = SplitMix.draw(digest, get(index));
        }
        return digest;
    }

    static long pageCount(long words) {
        return Bits.ceilDiv(words, PAGE_WORDS);
    }

    /** Returns the words in one page of an array of {@code words}. Only the last page is short. */
    static int pageLength(long words, long page) {
        return (int) Math.min(PAGE_WORDS, words - (page << PAGE_SHIFT));
    }
}
