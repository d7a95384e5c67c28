package dev.treesolve.tree;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An exact value: a fraction of any size, or an infinity. A win is 1, a draw 0 and a loss -1.
 *
 * <p>Threading: immutable.
 */
public final class Value implements Comparable<Value>, Serializable {
    private static final long serialVersionUID = 1L;

    /** Less than every other value. */
    public static final Value NEGATIVE_INFINITY = new Value(BigInteger.ONE.negate(), BigInteger.ZERO);

    /** Greater than every other value. */
    public static final Value POSITIVE_INFINITY = new Value(BigInteger.ONE, BigInteger.ZERO);

    // In lowest terms, with the sign on the numerator. The infinities are 1/0 and -1/0.
    private final BigInteger numerator;
    private final BigInteger denominator;

    private Value(BigInteger numerator, BigInteger denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /** Returns an integer. */
    public static Value of(long integer) {
        return new Value(BigInteger.valueOf(integer), BigInteger.ONE);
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
        BigInteger divisor = numerator.gcd(denominator);
        if (denominator.signum() < 0) {
            divisor = divisor.negate();
        }
        return new Value(numerator.divide(divisor), denominator.divide(divisor));
    }

    /** Returns the numerator in lowest terms, which carries the sign. */
    public BigInteger numerator() {
        return numerator;
    }

    /** Returns the denominator in lowest terms: positive, or 0 for an infinity. */
    public BigInteger denominator() {
        return denominator;
    }

    /** Returns whether this is not an infinity. */
    public boolean isFinite() {
        return denominator.signum() != 0;
    }

    /** Returns this value with the opposite sign. */
    public Value negate() {
        return new Value(numerator.negate(), denominator);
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
        return of(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    @Override
    public int compareTo(Value other) {
        return denominator.equals(other.denominator)
                ? numerator.compareTo(other.numerator)
                : numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value
                && numerator.equals(value.numerator)
                && denominator.equals(value.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    /** Returns the value in lowest terms, such as {@code 3}, {@code -8/5} or {@code -inf}. */
    @Override
    public String toString() {
        if (!isFinite()) {
            return numerator.signum() > 0 ? "inf" : "-inf";
        }
        return denominator.equals(BigInteger.ONE) ? numerator.toString() : numerator + "/" + denominator;
    }
}
