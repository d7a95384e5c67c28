package dev.treesolve.proving;

import java.util.Arrays;

/**
 * A run of a strategy's moves as a proof stores them: from the lowest bit up, each in as few bits as its node's moves
 * need.
 *
 * <p>Threading: for one thread at a time.
 */
public final class MoveBits {
    private long[] words = new long[2];
    private long length;

    public void add(int move, int choices) {
        append(move, Integer.SIZE - Integer.numberOfLeadingZeros(choices - 1));
    }

    public void append(int field, int width) {
        int index = (int) (length / Long.SIZE);
        if (index + 1 == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        int offset = (int) (length % Long.SIZE);
        words[index] |= (long) field << offset;
        words[index + 1] = offset == 0 ? 0 : (long) field >>> (Long.SIZE - offset);
        length += width;
    }

    /** Returns the number of bits. */
    public long length() {
        return length;
    }

    public long word(long index) {
        return words[(int) index];
    }
}
