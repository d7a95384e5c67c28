package dev.treesolve.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds values on both sides of what fits a long and an int against plain arithmetic on big integers. */
class ValueTest {
    private record Fraction(BigInteger top, BigInteger bottom) {
        Value value() {
            return Value.of(top, bottom);
        }

        String text() {
            BigInteger divisor = top.gcd(bottom);
            return top.divide(divisor) + (bottom.equals(divisor) ? "" : "/" + bottom.divide(divisor));
        }
    }

    @Test
    void arithmeticIsExactAroundTheLimitsOfTheSmallForm() {
        List<Fraction> fractions = fractions();
        for (Fraction a : fractions) {
            Value value = a.value();
            assertThat(value).hasToString(a.text()).isEqualTo(Value.of(value.numerator(), value.denominator()));
            assertThat(value.negate()).isEqualTo(new Fraction(a.top.negate(), a.bottom).value());
            assertThat(value).isStrictlyBetween(Value.NEGATIVE_INFINITY, Value.POSITIVE_INFINITY);
            for (Fraction b : fractions) {
                BigInteger left = a.top.multiply(b.bottom);
                BigInteger right = b.top.multiply(a.bottom);
                Fraction sum = new Fraction(left.add(right), a.bottom.multiply(b.bottom));
                assertThat(Integer.signum(value.compareTo(b.value()))).isEqualTo(left.compareTo(right));
                assertThat(value.equals(b.value())).isEqualTo(left.equals(right));
                assertThat(value.plus(b.value()))
                        .hasToString(sum.text())
                        .isEqualTo(sum.value())
                        .hasSameHashCodeAs(sum.value());
            }
        }
    }

    @Test
    void onlyAnExtremeDecimalIsShownWithAnExponentAndAllReadBack() {
        for (String text :
                List.of("1.7976931348623157E+308", "-5E-324", "1E+21", "100000000000000000000", "0.000000015")) {
            Value value = Value.of(new BigDecimal(text));
            Tree leaf = Trees.parse(text);

            assertThat(value.toDisplayString()).isEqualTo(text);
            assertThat(leaf.scale().value(leaf.rank(leaf.root()))).isEqualTo(value);
        }
    }

    @Test
    void onlyAnIntegerOf64BitsIsALong() {
        assertThat(Value.of(new BigDecimal("-9223372036854775808.0")).asLong()).hasValue(Long.MIN_VALUE);
        assertThat(Value.of(Long.MIN_VALUE).negate().asLong()).isEmpty();
        assertThat(Value.of(new BigDecimal("0.5")).asLong()).isEmpty();
        assertThat(Value.POSITIVE_INFINITY.asLong()).isEmpty();
    }

    @Test
    void serializedValuesReadBack() throws IOException, ClassNotFoundException {
        List<Value> values = List.of(Value.NEGATIVE_INFINITY, Value.of(7), Value.of(new BigDecimal("1e-30")));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(values);
        }

        assertThat(deserialize(bytes.toByteArray())).isEqualTo(values);
    }

    private static Object deserialize(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }

    private static List<Fraction> fractions() {
        List<BigInteger> sizes = Stream.of(1, 31, 63)
                .map(BigInteger.ONE::shiftLeft)
                .flatMap(power -> Stream.of(power.subtract(BigInteger.ONE), power, power.add(BigInteger.ONE)))
                .toList();
        List<Fraction> fractions = new ArrayList<>(List.of(new Fraction(BigInteger.ZERO, BigInteger.TWO)));
        for (BigInteger top : sizes) {
            for (BigInteger bottom : sizes.subList(0, 6)) {
                fractions.add(new Fraction(top, bottom));
                fractions.add(new Fraction(top.negate(), bottom));
            }
        }
        return fractions;
    }
}
