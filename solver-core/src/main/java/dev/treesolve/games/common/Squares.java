package dev.treesolve.games.common;

/** A set of up to 128 squares. */
public record Squares(long low, long high) {
    public static final Squares NONE = new Squares(0, 0);

    public static long lowBit(int square) {
        return square < Long.SIZE ? 1L << square : 0;
    }

    public static long highBit(int square) {
        return square < Long.SIZE ? 0 : 1L << square;
    }

    public Squares with(int square) {
        return new Squares(low | lowBit(square), high | highBit(square));
    }

    public boolean has(int square) {
        return ((square < Long.SIZE ? low : high) >>> square & 1) != 0;
    }

    public boolean hasAll(Squares others) {
        return ((others.low & ~low) | (others.high & ~high)) == 0;
    }

    public int countAmong(Squares others) {
        return Long.bitCount(low & others.low) + Long.bitCount(high & others.high);
    }

    public int size() {
        return Long.bitCount(low) + Long.bitCount(high);
    }
}
