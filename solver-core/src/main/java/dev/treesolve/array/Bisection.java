package dev.treesolve.array;

import java.util.function.LongPredicate;

/** Binary search over a range of numbers, such as the ranks of a scale. */
public final class Bisection {
    private Bisection() {}

    /** Returns the least number in a range that passes a test, as all above it must. The highest passes untested. */
    public static long first(long lowest, long highest, LongPredicate test) {
        long low = lowest;
        for (long high = highest; low < high; ) {
            // The mean, rounded down, without overflow.
            long middle = (low & high) + ((low ^ high) >> 1);
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
