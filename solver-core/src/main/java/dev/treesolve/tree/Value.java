package dev.treesolve.tree;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * An exact value: a fraction of any size, or an infinity. A win is 1, a draw 0 and a loss -1.
 *
 * <p>Threading: immutable.
 */
public final class Value implements Comparable<Value>, Serializable {
    private static final long serialVersionUID = 2L;

    /** Less than every other value. */
    public static final Value NEGATIVE_INFINITY = new Value(-1, 0);

    /** Greater than every other value. */
    public static final Value POSITIVE_INFINITY = new Value(1, 0);

    /** The point halfway between two doubles has up to 768 digits, and a quotient must not be rounded across it. */
    private static final int DIGITS_TO_ROUND_ONCE = 800;

    /** A decimal that would need more zeros than this to place its digits is shown with an exponent. */
    private static final int MOST_PLACING_ZEROS = 20;

    private static final long EXACT_IN_A_DOUBLE = 1L << 53;

    // In lowest terms, with the sign on the numerator. The infinities are 1/0 and -1/0.
    // A value that fits the small pair is always held there, in a fifth of the memory, and its big pair is null.
    private final long smallNumerator;
    private final int smallDenominator;
    private final @Nullable BigInteger numerator;
    private final @Nullable BigInteger denominator;

    private Value(long numerator, int denominator) {
        this.smallNumerator = numerator;
        this.smallDenominator = denominator;
        this.numerator = null;
        this.denominator = null;
    }

    private Value(BigInteger numerator, BigInteger denominator) {
        boolean fits = numerator.bitLength() < Long.SIZE && denominator.bitLength() < Integer.SIZE;
        this.smallNumerator = fits ? numerator.longValue() : 0;
        this.smallDenominator = fits ? denominator.intValue() : 0;
        this.numerator = fits ? null : numerator;
        this.denominator = fits ? null : denominator;
    }

    /** Returns an integer. */
    public static Value of(long integer) {
        return new Value(integer, 1);
    }

    /** Returns a decimal, exactly. */
    public static Value of(BigDecimal decimal) {
        return decimal.scale() <= 0
                ? new Value(decimal.toBigInteger(), BigInteger.ONE)
                : of(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
    }

    /**
     * Returns a fraction.
     *
     * @throws ArithmeticException if the denominator is 0
     */
    public static Value of(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("the denominator of " + numerator + "/0 is zero");
        }
        if (numerator.bitLength() < Long.SIZE && denominator.signum() > 0 && denominator.bitLength() < Integer.SIZE) {
            return reduced(numerator.longValue(), denominator.intValue());
        }
        BigInteger divisor = numerator.gcd(denominator);
        if (denominator.signum() < 0) {
            divisor = divisor.negate();
        }
        return new Value(numerator.divide(divisor), denominator.divide(divisor));
    }

    /** Returns the numerator in lowest terms, which carries the sign. */
    public BigInteger numerator() {
        return numerator == null ? BigInteger.valueOf(smallNumerator) : numerator;
    }

    /** Returns the denominator in lowest terms: positive, or 0 for an infinity. */
    public BigInteger denominator() {
        return denominator == null ? BigInteger.valueOf(smallDenominator) : denominator;
    }

    /** Returns this value as a {@code long}, if it is an integer that fits one. */
    public OptionalLong asLong() {
        return smallDenominator == 1 ? OptionalLong.of(smallNumerator) : OptionalLong.empty();
    }

    /** Returns whether this is not an infinity. */
    public boolean isFinite() {
        return !isSmall() || smallDenominator != 0;
    }

    /** Returns this value with the opposite sign. */
    public Value negate() {
        return isSmall() && smallNumerator != Long.MIN_VALUE
                ? new Value(-smallNumerator, smallDenominator)
                : new Value(numerator().negate(), denominator());
    }

    /**
     * Returns the sum.
     *
     * @throws ArithmeticException if both values are infinite
     */
    public Value plus(Value other) {
        if (isFinite() != other.isFinite()) {
            return isFinite() ? other : this;
        }
        long sum = smallNumerator + other.smallNumerator;
        boolean overflows = ((sum ^ smallNumerator) & (sum ^ other.smallNumerator)) < 0;
        if (smallDenominator > 0 && smallDenominator == other.smallDenominator && !overflows) {
            return reduced(sum, smallDenominator);
        }
        return of(
                numerator().multiply(other.denominator()).add(other.numerator().multiply(denominator())),
                denominator().multiply(other.denominator()));
    }

    @Override
    public int compareTo(Value other) {
        if (isSmall() && other.isSmall()) {
            return smallDenominator == other.smallDenominator
                    ? Long.compare(smallNumerator, other.smallNumerator)
                    : compareProducts(smallNumerator, other.smallDenominator, other.smallNumerator, smallDenominator);
        }
        return denominator().equals(other.denominator())
                ? numerator().compareTo(other.numerator())
                : numerator()
                        .multiply(other.denominator())
                        .compareTo(other.numerator().multiply(denominator()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value
                && smallNumerator == value.smallNumerator
                && smallDenominator == value.smallDenominator
                && Objects.equals(numerator, value.numerator)
                && Objects.equals(denominator, value.denominator);
    }

    @Override
    public int hashCode() {
        return isSmall()
                ? Long.hashCode(smallNumerator) + 0x9E3779B9 * smallDenominator
                : 31 * numerator().hashCode() + denominator().hashCode();
    }

    /** Returns the value in lowest terms, such as {@code 3}, {@code -8/5} or {@code -inf}. */
    @Override
    public String toString() {
        if (!isFinite()) {
            return smallNumerator > 0 ? "inf" : "-inf";
        }
        String whole = isSmall() ? Long.toString(smallNumerator) : numerator().toString();
        return denominator().equals(BigInteger.ONE) ? whole : whole + "/" + denominator();
    }

    /** Returns the value for people to read: a decimal where that is exact, such as {@code -1.6} or {@code 1E+308}, and else as {@link #toString}. */
    public String toDisplayString() {
        if (!isFinite() || smallDenominator == 1) {
            return toString();
        }
        try {
            BigDecimal decimal = new BigDecimal(numerator())
                    .divide(new BigDecimal(denominator()))
                    .stripTrailingZeros();
            int placingZeros = Math.max(-decimal.scale(), decimal.scale() - decimal.precision());
            return placingZeros > MOST_PLACING_ZEROS ? decimal.toString() : decimal.toPlainString();
        } catch (ArithmeticException endless) {
            return toString();
        }
    }

    /** Returns the nearest {@code double}, which is infinite only if this value is. */
    public double toDouble() {
        if (isSmall() && -EXACT_IN_A_DOUBLE <= smallNumerator && smallNumerator <= EXACT_IN_A_DOUBLE) {
            return (double) smallNumerator / smallDenominator;
        }
        double nearest = new BigDecimal(numerator())
                .divide(new BigDecimal(denominator()), new MathContext(DIGITS_TO_ROUND_ONCE))
                .doubleValue();
        return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, nearest));
    }

    private boolean isSmall() {
        return numerator == null;
    }

    private static Value reduced(long numerator, int positiveDenominator) {
        int divisor = positiveDenominator;
        for (int rest = Math.floorMod(numerator, divisor); rest != 0; ) {
            int next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        return new Value(numerator / divisor, positiveDenominator / divisor);
    }

    /** Compares {@code a * b} with {@code c * d}, in 128 bits. */
    private static int compareProducts(long a, long b, long c, long d) {
        int high = Long.compare(Math.multiplyHigh(a, b), Math.multiplyHigh(c, d));
        return high != 0 ? high : Long.compareUnsigned(a * b, c * d);
    }
}
