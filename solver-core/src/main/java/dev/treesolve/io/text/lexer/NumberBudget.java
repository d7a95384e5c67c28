package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.Value;

/** Keeps count of the digits in one file's long numbers, which cost time and memory out of proportion to the text. */
final class NumberBudget {
    static final String EXCESS = "more than " + Limits.LONG_NUMBER_DIGITS / 1_000_000 + " million digits in numbers of"
            + " over " + Limits.LONG_NUMBER + " digits";

    private static final double DIGITS_PER_BIT = Math.log10(2);

    private long spent;

    long spent() {
        return spent;
    }

    /** Counts a number, and returns whether the file is still within its limit. */
    boolean admits(Value number) {
        if (number.asLong().isPresent()) {
            return true;
        }
        long bits = (long) number.numerator().bitLength() + number.denominator().bitLength();
        return admits((long) (bits * DIGITS_PER_BIT));
    }

    /** Counts a number of so many digits, and returns whether the file is still within its limit. */
    boolean admits(long digits) {
        if (digits > Limits.LONG_NUMBER) {
            spent += digits;
        }
        return spent <= Limits.LONG_NUMBER_DIGITS;
    }
}
