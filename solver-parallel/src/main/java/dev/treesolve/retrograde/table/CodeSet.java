package dev.treesolve.retrograde.table;

import java.util.Arrays;

/**
 * A hash set of codes in which 64 neighbours share a slot, so that close codes cost a few bits each, and few cache misses.
 *
 * <pre>
 * a slot:   | the complement of code / 64, so that 0 is empty | a bit for each code % 64 |
 * </pre>
 *
 * <p>Threading: for one thread at a time.
 */
public final class CodeSet {
    private static final int FIRST_SLOTS = 16;
    private static final long SPREADER = 0x9E3779B97F4A7C15L;

    private long[] slots = new long[2 * FIRST_SLOTS];
    private int shift = Long.SIZE - Integer.numberOfTrailingZeros(FIRST_SLOTS);
    private int used;

    /** Returns a number from the top bits of a word, all but {@code shift} of them. */
    static int hash(long key, int shift) {
        return (int) (((key ^ key >>> 29) * SPREADER) >>> shift);
    }

    /** Adds the codes {@code 64 * prefix + bit} for each bit of a mask, and returns the bits that are new. */
    public long add(long prefix, long mask) {
        int slot = slotOf(prefix);
        long before = slots[slot + 1];
        slots[slot + 1] = before | mask;
        if (before == 0) {
            slots[slot] = ~prefix;
            if (++used > slots.length / 4) {
                resize(slots.length);
            }
        }
        return mask & ~before;
    }

    /** Adds pairs of a prefix and a mask. */
    public void addAll(long[] groups, int from, int to) {
        for (int index = from; index < to; index += 2) {
            add(groups[index], groups[index + 1]);
        }
    }

    /** Returns the codes, and empties the set. */
    public SortedCodes drain() {
        if (used == 0) {
            return SortedCodes.NONE;
        }
        long[] prefixes = new long[used];
        int count = 0;
        for (int slot = 0; slot < slots.length; slot += 2) {
            if (slots[slot] != 0) {
                prefixes[count++] = ~slots[slot];
            }
        }
        Arrays.sort(prefixes);
        long[] masks = new long[used];
        Arrays.setAll(masks, group -> slots[slotOf(prefixes[group]) + 1]);
        Arrays.fill(slots, 0);
        used = 0;
        return SortedCodes.of(prefixes, masks);
    }

    long bytes() {
        return (long) slots.length * Long.BYTES;
    }

    private int slotOf(long prefix) {
        long key = ~prefix;
        int slot = 2 * hash(key, shift);
        while (slots[slot] != key && slots[slot] != 0) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private void resize(int slotCount) {
        long[] old = slots;
        slots = new long[Math.multiplyExact(2, slotCount)];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(slotCount);
        for (int from = 0; from < old.length; from += 2) {
            if (old[from] != 0) {
                int to = slotOf(~old[from]);
                slots[to] = old[from];
                slots[to + 1] = old[from + 1];
            }
        }
    }
}
