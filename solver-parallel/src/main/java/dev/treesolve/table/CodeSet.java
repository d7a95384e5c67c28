package dev.treesolve.table;

import java.util.Arrays;

/**
 * A hash set of codes in which 64 neighbours share a slot, so that close codes cost a few bits each, and few cache misses.
 * Filled from {@link SortedCodes}, it also knows each code's place among them.
 *
 * <pre>
 * a slot:   | the complement of code / 64, so that 0 is empty | a bit for each code % 64 |
 * </pre>
 *
 * <p>Threading: one writer at a time, or any number of readers.
 */
public final class CodeSet {
    private static final int FIRST_SLOTS = 16;
    private static final long SPREADER = 0x9E3779B97F4A7C15L;

    private long[] slots = new long[2 * FIRST_SLOTS];
    private int shift = Long.SIZE - Integer.numberOfTrailingZeros(FIRST_SLOTS);
    private int used;

    /** By slot: the place of its first code. */
    private int[] places = {};

    /** Adds a code, and returns whether it is new. */
    public boolean add(long code) {
        int slot = slotOf(code);
        long before = slots[slot + 1];
        slots[slot + 1] = before | 1L << code;
        if (before == 0) {
            slots[slot] = ~(code >>> 6);
            if (++used > slots.length / 4) {
                resize(slots.length);
            }
        }
        return (before >>> code & 1) == 0;
    }

    /** Returns the codes, and empties the set. */
    public SortedCodes drain() {
        long[] prefixes = new long[used];
        int count = 0;
        for (int slot = 0; slot < slots.length; slot += 2) {
            if (slots[slot] != 0) {
                prefixes[count++] = ~slots[slot];
            }
        }
        Arrays.sort(prefixes);
        long[] masks = new long[used];
        Arrays.setAll(masks, group -> slots[slotOf(prefixes[group] << 6) + 1]);
        clear();
        return SortedCodes.of(prefixes, masks);
    }

    /** Replaces the content, and readies {@link #placeOf}. */
    public void index(SortedCodes codes) {
        clear();
        if (codes.groups() > slots.length / 4) {
            resize(4 * Integer.highestOneBit(codes.groups()));
        }
        places = places.length == slots.length / 2 ? places : new int[slots.length / 2];
        long[] block = new long[SortedCodes.BLOCK];
        int slot = 0;
        for (int first = 0; first < codes.count(); first += SortedCodes.BLOCK) {
            for (int index = 0, count = codes.read(first, block); index < count; index++) {
                long code = block[index];
                if (slots[slot] != ~(code >>> 6)) {
                    slot = slotOf(code);
                    slots[slot] = ~(code >>> 6);
                    places[slot / 2] = first + index;
                    used++;
                }
                slots[slot + 1] |= 1L << code;
            }
        }
    }

    /** Returns how many codes are below one, or -1 if it is absent. */
    public int placeOf(long code) {
        int slot = slotOf(code);
        long mask = slots[slot + 1];
        return (mask >>> code & 1) == 0 ? -1 : places[slot >> 1] + Long.bitCount(mask & ~(-1L << code));
    }

    long bytes() {
        return (long) slots.length * Long.BYTES + (long) places.length * Integer.BYTES;
    }

    private int slotOf(long code) {
        long key = ~(code >>> 6);
        int slot = (int) ((key ^ key >>> 29) * SPREADER >>> shift) << 1;
        while (slots[slot] != key && slots[slot] != 0) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private void clear() {
        if (used > 0) {
            Arrays.fill(slots, 0);
            used = 0;
        }
    }

    private void resize(int slotCount) {
        long[] old = slots;
        slots = new long[Math.multiplyExact(2, slotCount)];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(slotCount);
        for (int from = 0; from < old.length; from += 2) {
            if (old[from] != 0) {
                int to = slotOf(~old[from] << 6);
                slots[to] = old[from];
                slots[to + 1] = old[from + 1];
            }
        }
    }
}
