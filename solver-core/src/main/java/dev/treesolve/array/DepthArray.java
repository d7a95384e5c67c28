package dev.treesolve.array;

import dev.treesolve.array.bits.PackedList;
import java.util.Arrays;

/**
 * An unsigned number for each level of a tree, 0 until it is set. The levels that any ordinary tree has are a plain
 * array, for speed. Deeper ones are packed, since there may be millions, and their numbers are small.
 *
 * <p>Threading: one writer, and then any number of readers.
 */
public final class DepthArray {
    private static final int PLAIN_LEVELS = 1 << 16;

    private long[] plain = new long[16];
    private final PackedList deep = new PackedList();

    public long get(int depth) {
        if (depth < plain.length) {
            return plain[depth];
        }
        return depth < PLAIN_LEVELS ? 0 : deep.get((long) depth - PLAIN_LEVELS);
    }

    public void set(int depth, long number) {
        if (depth < plain.length) {
            plain[depth] = number;
        } else {
            setBeyondPlain(depth, number);
        }
    }

    public void add(int depth, long amount) {
        set(depth, get(depth) + amount);
    }

    private void setBeyondPlain(int depth, long number) {
        if (depth < PLAIN_LEVELS) {
            plain = Arrays.copyOf(plain, 2 * Integer.highestOneBit(depth));
            plain[depth] = number;
        } else {
            deep.set((long) depth - PLAIN_LEVELS, number);
        }
    }
}
