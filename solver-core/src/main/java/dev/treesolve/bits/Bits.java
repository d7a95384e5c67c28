package dev.treesolve.bits;

/** Arithmetic on single words. */
public final class Bits {
    private static final long[] LOW_HALVES = {
        0x5555555555555555L,
        0x3333333333333333L,
        0x0F0F0F0F0F0F0F0FL,
        0x00FF00FF00FF00FFL,
        0x0000FFFF0000FFFFL,
        0x00000000FFFFFFFFL
    };

    private static final long EVERY_BYTE = 0x0101010101010101L;
    private static final long BYTE_SIGNS = 0x8080808080808080L;
    private static final byte[] SELECT_IN_BYTE = selectTable();

    private Bits() {}

    /** Returns a mask of the lowest 1 to 64 bits. */
    public static long lowest(int count) {
        return -1L >>> -count;
    }

    /** Returns a mask of the low half of every field of {@code 2 << step} bits. */
    public static long lowHalves(int step) {
        return LOW_HALVES[step];
    }

    public static long ceilDiv(long dividend, long divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }

    public static long wordsFor(long bits) {
        return (bits + 63) >>> 6;
    }

    /** Returns the least power of two, up to 64, that is enough bits for an unsigned number. */
    public static int widthFor(long unsigned) {
        int needed = Long.SIZE - Long.numberOfLeadingZeros(unsigned);
        return needed <= 1 ? 1 : Integer.highestOneBit(needed - 1) << 1;
    }

    /** Returns the position of the set bit that has {@code below} set bits below it. */
    public static int select(long word, int below) {
        // Running totals for each byte, all compared with the target at once (Vigna, "Broadword implementation of
        // rank/select queries").
        long counts = word - (word >>> 1 & 0x5555555555555555L);
        counts = (counts & 0x3333333333333333L) + (counts >>> 2 & 0x3333333333333333L);
        long totals = ((counts + (counts >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * EVERY_BYTE;
        int start = Long.bitCount((((below * EVERY_BYTE) | BYTE_SIGNS) - totals) & BYTE_SIGNS) << 3;
        int skipped = (int) (totals << 8 >>> start) & 0xFF;
        return start + SELECT_IN_BYTE[((int) (word >>> start) & 0xFF) << 3 | (below - skipped)];
    }

    private static byte[] selectTable() {
        byte[] table = new byte[256 * 8];
        for (int value = 0; value < 256; value++) {
            int slot = value << 3;
            for (int rest = value; rest != 0; rest &= rest - 1) {
                table[slot++] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
        return table;
    }
}
