package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses and adds one file's exact numbers, within its limits. */
public final class Numbers {
    static final String EXCESS = "more than %s digits in numbers of over " + Limits.LONG_NUMBER + " digits";

    private static final double DIGITS_PER_BIT = Math.log10(2);
    private static final char MINUS_SIGN = '\u2212';

    private static final int RECENT_SLOTS = 1 << 12;

    private record Parsed(String text, Value value) {}

    /** The digits in long numbers so far, which cost time and memory out of proportion to the text. */
    private long spent;

    /** Numbers that are not long. Files repeat them, and one such as 1e300 is slow to work out. */
    private final @Nullable Parsed[] recent = new Parsed[RECENT_SLOTS];

    /** Compiled on first use, which a file of small integers never comes to. */
    private static final class Syntax {
        static final Pattern UNSIGNED = Pattern.compile("(?<numerator>\\d++)/(?<denominator>\\d++)"
                + "|(?<decimal>\\d++\\.?+\\d*+|\\.\\d++)(?:[eE](?<exponent>[+\u2212-]?+\\d++))?+");
    }

    /** Returns whether a word is worth trying as a number. */
    static boolean mayStartWith(char first) {
        return Lexer.isDigit(first) || isSign(first) || first == '.' || first == 'i' || first == 'I';
    }

    /** Returns the number or infinity that {@code text} spells, or null if it spells none. */
    @Nullable
    public Value parse(String text, Place place) {
        if (text.isEmpty()) {
            return null;
        }
        int slot = text.hashCode() & (RECENT_SLOTS - 1);
        Parsed known = recent[slot];
        if (known != null && known.text.equals(text)) {
            return known.value;
        }
        char first = text.charAt(0);
        Value magnitude = parseUnsigned(isSign(first) ? text.substring(1) : text, place);
        Value value = magnitude != null && (first == '-' || first == MINUS_SIGN) ? magnitude.negate() : magnitude;
        if (value != null && digits(value) <= Limits.LONG_NUMBER) {
            recent[slot] = new Parsed(text, value);
        }
        return value;
    }

    /** Returns a sum. Sums count towards the limits, since short fractions can add up to a very long one. */
    public Value add(Value left, Value right, Place place) {
        Value sum = left.plus(right);
        spend(sum.asLong().isPresent() ? 0 : digits(sum), place);
        return sum;
    }

    /** Counts a number of so many digits, and returns whether the file is still within its limit. */
    boolean admits(long digits) {
        spent += digits > Limits.LONG_NUMBER ? digits : 0;
        return spent <= Limits.LONG_NUMBER_DIGITS;
    }

    private @Nullable Value parseUnsigned(String text, Place place) {
        if (Token.spells(text, "inf") || Token.spells(text, "infinity")) {
            return Value.POSITIVE_INFINITY;
        }
        Matcher parts = Syntax.UNSIGNED.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        if (text.length() > Limits.NUMBER_LENGTH) {
            throw place.pastLimit("a longer number", Limits.NUMBER_LENGTH, "characters");
        }
        String decimal = parts.group("decimal");
        int exponent = exponent(parts.group("exponent"), place);
        spend((long) text.length() + Math.abs(exponent), place);
        if (decimal != null) {
            return Value.of(new BigDecimal(decimal).scaleByPowerOfTen(exponent));
        }
        BigInteger denominator = new BigInteger(parts.group("denominator"));
        if (denominator.signum() == 0) {
            throw place.unexpected("the fraction " + Wording.excerpt(text), "a denominator other than 0");
        }
        return Value.of(new BigInteger(parts.group("numerator")), denominator);
    }

    private static int exponent(@Nullable String text, Place place) {
        if (text == null) {
            return 0;
        }
        BigInteger exponent = new BigInteger(text.replace(MINUS_SIGN, '-'));
        if (exponent.abs().compareTo(BigInteger.valueOf(Limits.EXPONENT)) > 0) {
            throw place.unexpected(
                    "the exponent " + Wording.excerpt(text), "one from -" + Limits.EXPONENT + " to " + Limits.EXPONENT);
        }
        return exponent.intValue();
    }

    private void spend(long digits, Place place) {
        if (!admits(digits)) {
            throw place.unexpected(
                    EXCESS.formatted(Wording.count(Limits.LONG_NUMBER_DIGITS)), "fewer or shorter numbers");
        }
    }

    /** Returns about how many digits a number has. */
    private static long digits(Value number) {
        return (long) (DIGITS_PER_BIT
                * (number.numerator().bitLength() + number.denominator().bitLength()));
    }

    private static boolean isSign(char character) {
        return character == '+' || character == '-' || character == MINUS_SIGN;
    }
}
