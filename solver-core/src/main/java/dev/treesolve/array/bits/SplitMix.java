package dev.treesolve.array.bits;

/** SplitMix64 (Steele, Lea and Flood), read at any position. Generated trees are defined by it, so it never changes. */
public final class SplitMix {
    /** What each draw adds to the state. */
    public static final long STEP = 0x9E3779B97F4A7C15L;

    public static final long FIRST_FACTOR = 0xBF58476D1CE4E5B9L;
    public static final long SECOND_FACTOR = 0x94D049BB133111EBL;

    private SplitMix() {}

    /** Returns output {@code index}, counted from 0, of the stream that starts at {@code key}. */
    public static long draw(long key, long index) {
        return mix(state(key, index));
    }

    public static long state(long key, long index) {
        return key + (index + 1) * STEP;
    }

    public static long mix(long state) {
        long mixed = (state ^ state >>> 30) * FIRST_FACTOR;
        mixed = (mixed ^ mixed >>> 27) * SECOND_FACTOR;
        return mixed ^ mixed >>> 31;
    }

    /** Returns the whole part of {@code bound} times an unsigned fraction of 2^64. */
    public static int below(long fraction, int bound) {
        return (int) (Math.multiplyHigh(fraction, bound) + (fraction >> 63 & bound));
    }
}
