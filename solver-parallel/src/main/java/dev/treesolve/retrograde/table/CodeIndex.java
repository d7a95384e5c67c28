package dev.treesolve.retrograde.table;

/**
 * Finds a code's place among some {@link SortedCodes}, in constant time. Only a run of 4,096 codes is hashed. Within that,
 * counting bits leads to a group of 64 and then to the code, so close codes share cache lines.
 *
 * <pre>
 * a run's slot:   | the complement of code / 4096, so that 0 is empty | a bit for each group | its first group |
 * a group:        | a bit for each code | the place of its first code |
 * </pre>
 *
 * <p>Threading: immutable.
 */
final class CodeIndex {
    private static final int SLOT_WORDS = 3;

    private final long[] slots;
    private final long[] groups;
    private final int shift;
    private final int lastSlot;

    CodeIndex(SortedCodes codes) {
        groups = new long[Math.multiplyExact(2, codes.groups())];
        long[] prefixes = codes.unpack(groups);
        int runs = 0;
        for (int group = 0; group < prefixes.length; group++) {
            runs += group == 0 || prefixes[group] >>> 6 != prefixes[group - 1] >>> 6 ? 1 : 0;
        }
        long slotCount = 4L * Integer.highestOneBit(runs | 1);
        slots = new long[Math.toIntExact(SLOT_WORDS * slotCount)];
        shift = Long.SIZE - Long.numberOfTrailingZeros(slotCount);
        lastSlot = (int) slotCount - 1;
        for (int group = 0; group < prefixes.length; group++) {
            int slot = slotOf(prefixes[group] << 6);
            slots[slot + 2] = slots[slot] == 0 ? group : slots[slot + 2];
            slots[slot] = ~(prefixes[group] >>> 6);
            slots[slot + 1] |= 1L << prefixes[group];
        }
    }

    /** Returns how many codes are below one, or -1 if it is absent. */
    int placeOf(long code) {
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
}
