package dev.treesolve.array.bits;

/** Arithmetic on words, and on short strings of bits. */
public final class Bits {
    private static final long[] LOW_HALVES = {
        0x5555555555555555L,
        0x3333333333333333L,
        0x0F0F0F0F0F0F0F0FL,
        0x00FF00FF00FF00FFL,
        0x0000FFFF0000FFFFL,
        0x00000000FFFFFFFFL
    };

    private static final long[] LOWEST_OF_EACH_FIELD = {
        -1L, 0x5555555555555555L, 0x1111111111111111L, 0x0101010101010101L, 0x0001000100010001L, 0x0000000100000001L, 1
    };

    private static final long EVERY_BYTE = 0x0101010101010101L;
    private static final long BYTE_SIGNS = 0x8080808080808080L;
    private static final byte[] SELECT_IN_BYTE = selectTable();

    private Bits() {}

    /** Returns a mask of the lowest 1 to 64 bits. Larger counts wrap, which gives the bits in use in a last word. */
    public static long lowest(int count) {
        return -1L >>> -count;
    }

    /** Returns a mask of the low half of every field of {@code 2 << step} bits. */
    public static long lowHalves(int step) {
        return LOW_HALVES[step];
    }

    /** Returns the lowest bit of every field of a width that divides 64. A product with it repeats a code in each. */
    public static long lowestOfEachField(int width) {
        return LOWEST_OF_EACH_FIELD[Integer.numberOfTrailingZeros(width)];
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

    /** Returns the bits of word number {@code word} that lie from {@code from} to {@code to - 1}. Some must. */
    public static long within(long word, long from, long to) {
        long mask = word == from >>> 6 ? -1L << from : -1L;
        return word == (to - 1) >>> 6 ? mask & -1L >>> -to : mask;
    }

    /** Returns the greater of two unsigned codes. It takes no branch on them, since none could be predicted. */
    public static long maxCode(long a, long b, int width) {
        if (width < Integer.SIZE) {
            return Math.max((int) a, (int) b);
        }
        return b ^ ((a ^ b) & atLeast(a, b, Long.MIN_VALUE) >> 63);
    }

    /** Compares unsigned fields, whose highest bits are {@code tops}. Sets that bit where a's is at least b's. */
    public static long atLeast(long a, long b, long tops) {
        return ((a & ~b) | (~(a ^ b) & ((a | tops) - (b & ~tops)))) & tops;
    }

    /**
     * Puts 0 to 64 bits after the first {@code length} of a string, and returns the new length. The array needs a word
     * to spare, and whatever it held past the length is lost.
     */
    public static int append(long[] string, int length, long bits, int count) {
        int word = length >>> 6;
        string[word] = (string[word] & ~(-1L << length)) | bits << length;
        string[word + 1] = bits >>> 1 >>> ~length;
        return length + count;
    }

    /** Copies bits to the end of a string that is {@code to} long, and clears the rest of the last word written. */
    public static void copy(long[] source, int from, long[] target, int to, int count) {
        int end = to + count;
        int word = to >>> 6;
        int lastSourceWord = (from + count - 1) >>> 6;
        long kept = target[word] & ~(-1L << to);
        target[word++] = kept | read(source, from, lastSourceWord) << to;
        for (int position = from + Long.SIZE - (to & 63); word << 6 < end; position += Long.SIZE) {
            target[word++] = read(source, position, lastSourceWord);
        }
        target[word - 1] &= lowest(end);
    }

    /** Returns the position of the set bit that has {@code below} set bits below it. */
    public static int select(long word, int below) {
        // Running totals for each byte, all compared with the target at once.
        // See Vigna, "Broadword implementation of rank/select queries".
        long counts = word - (word >>> 1 & 0x5555555555555555L);
        counts = (counts & 0x3333333333333333L) + (counts >>> 2 & 0x3333333333333333L);
        long totals = ((counts + (counts >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * EVERY_BYTE;
        int start = Long.bitCount((((below * EVERY_BYTE) | BYTE_SIGNS) - totals) & BYTE_SIGNS) << 3;
        int skipped = (int) (totals << 8 >>> start) & 0xFF;
        return start + SELECT_IN_BYTE[((int) (word >>> start) & 0xFF) << 3 | (below - skipped)];
    }

    private static long read(long[] words, int position, int lastWord) {
        int word = position >>> 6;
        return words[word] >>> position | words[Math.min(word + 1, lastWord)] << 1 << ~position;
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
