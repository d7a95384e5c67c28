package dev.treesolve.rules;

import java.util.Arrays;

/**
 * The codes that some positions lead to, one position's after another's, and what is known of the last.
 *
 * <p>Threading: for one thread.
 */
public final class Successors {
    public long[] codes = new long[64];
    public int size;

    public boolean firstMoves;

    /** The result, if no code was added. In a game without margins it is 1, 0 or -1. */
    public long score;

    /** How many positions the code stands for, which is more than one if it is folded. */
    public int copies = 1;

    public void add(long code) {
        if (size == codes.length) {
            codes = Arrays.copyOf(codes, 2 * size);
        }
        codes[size++] = code;
    }
}
