package dev.treesolve.builtin;

/** A set of up to 128 squares. */
record Squares(long low, long high) {
    static final Squares NONE = new Squares(0, 0);

    static long lowBit(int square) {
        return square < Long.SIZE ? 1L << square : 0;
    }

    static long highBit(int square) {
        return square < Long.SIZE ? 0 : 1L << square;
    }

    Squares with(int square) {
        return new Squares(low | lowBit(square), high | highBit(square));
    }

    boolean has(int square) {
        return ((square < Long.SIZE ? low : high) >>> square & 1) != 0;
    }

    boolean hasAll(Squares others) {
        return ((others.low & ~low) | (others.high & ~high)) == 0;
    }

    int size() {
        return Long.bitCount(low) + Long.bitCount(high);
    }
}
