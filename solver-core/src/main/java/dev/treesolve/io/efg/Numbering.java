package dev.treesolve.io.efg;

import dev.treesolve.array.bits.PackedList;
import java.util.HashMap;
import java.util.Map;

/**
 * A map from the numbers that a file gives to things, to the reader's own indices. The numbers usually count up from 1,
 * and then cost four bytes each at most.
 */
final class Numbering {
    static final int ABSENT = -1;

    private static final int SLACK = 64;

    /** Indices plus one. */
    private final PackedList dense = new PackedList();

    private final Map<Long, Integer> sparse = new HashMap<>();
    private long size;

    /** Defines a number that is not negative, and is absent so far. */
    void put(long number, int index) {
        if (number < 4 * ++size + SLACK) {
            dense.set(number, index + 1L);
        } else {
            sparse.put(number, index);
        }
    }

    int get(long number) {
        int index = (int) dense.get(number) - 1;
        return index != ABSENT || sparse.isEmpty() ? index : sparse.getOrDefault(number, ABSENT);
    }
}
