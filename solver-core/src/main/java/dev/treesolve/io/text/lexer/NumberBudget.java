package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.Value;

/** Keeps count of the digits in one file's long numbers, which cost time and memory out of proportion to the text. */
final class NumberBudget {
    static final String EXCESS = "more than %s digits in numbers of over " + Limits.LONG_NUMBER + " digits";

    private static final double DIGITS_PER_BIT = Math.log10(2);

    private long spent;

    /** Returns about how many digits a number has, or 0 if it has few. */
    static long digits(Value number) {
        if (!number.isFinite() || number.asLong().isPresent()) {
            return 0;
        }
        return (long) (DIGITS_PER_BIT
                * (number.numerator().bitLength() + number.denominator().bitLength()));
    }

    /** Counts a number of so many digits, and returns whether the file is still within its limit. */
    boolean admits(long digits) {
        if (digits > Limits.LONG_NUMBER) {
            spent += digits;
        }
        return spent <= Limits.LONG_NUMBER_DIGITS;
    }
}
