package dev.treesolve.retrograde.table;

import java.util.Arrays;

/**
 * Finds a code's place among some {@link SortedCodes}, in constant time. Only a run of 4,096 codes is hashed. Within that,
 * counting bits leads to a group of 64 and then to the code, so close codes share cache lines.
 *
 * <pre>
 * a run's slot:   | the complement of code / 4096, so that 0 is empty | a bit for each group | its first group |
 * a group:        | a bit for each code | the place of its first code |
 * </pre>
 *
 * <p>Threading: filled by one thread, and then for any.
 */
public final class CodeIndex {
    private static final int SLOT_WORDS = 3;

    private long[] slots = {};
    private long[] groups = {};
    private int shift;
    private int lastSlot;

    /** Replaces the content, in the same memory if that suffices. */
    public CodeIndex fill(SortedCodes codes) {
        if (groups.length < 2L * codes.groups()) {
            groups = new long[Math.toIntExact(2L * codes.groups() + codes.groups() / 2)];
        }
        long[] prefixes = codes.unpack(groups);
        int runs = 0;
        for (int group = 0; group < prefixes.length; group++) {
            runs += group == 0 || prefixes[group] >>> 6 != prefixes[group - 1] >>> 6 ? 1 : 0;
        }
        clearSlots(4L * Integer.highestOneBit(runs | 1));
        for (int group = 0; group < prefixes.length; group++) {
            int slot = slotOf(prefixes[group] << 6);
            slots[slot + 2] = slots[slot] == 0 ? group : slots[slot + 2];
            slots[slot] = ~(prefixes[group] >>> 6);
            slots[slot + 1] |= 1L << prefixes[group];
        }
        return this;
    }

    /** Returns how many codes are below one, or -1 if it is absent. */
    public int placeOf(long code) {
        int slot = slotOf(code);
        long run = slots[slot + 1] << ~(code >>> 6);
        if (run >= 0) {
            return -1;
        }
        int group = 2 * ((int) slots[slot + 2] + Long.bitCount(run) - 1);
        long mask = groups[group] << ~code;
        return mask >= 0 ? -1 : (int) groups[group + 1] + Long.bitCount(mask) - 1;
    }

    private int slotOf(long code) {
        long key = ~(code >>> 12);
        int slot = CodeSet.hash(key, shift);
        while (slots[SLOT_WORDS * slot] != key && slots[SLOT_WORDS * slot] != 0) {
            slot = (slot + 1) & lastSlot;
        }
        return SLOT_WORDS * slot;
    }

    private void clearSlots(long count) {
        int words = Math.toIntExact(SLOT_WORDS * count);
        slots = slots.length < words ? new long[words] : slots;
        Arrays.fill(slots, 0, words, 0);
        shift = Long.SIZE - Long.numberOfTrailingZeros(count);
        lastSlot = (int) count - 1;
    }
}
