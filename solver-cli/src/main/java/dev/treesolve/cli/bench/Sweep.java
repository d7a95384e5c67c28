package dev.treesolve.cli.bench;

import dev.treesolve.cli.user.JavaSpec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One key of a source's spec, and the values that {@code bench} gives it in turn. */
record Sweep(String key, List<String> values) {
    private static final int MAX_COMBINATIONS = 10_000;
    private static final String NUMBER = "(-?\\d+(?:\\.\\d+)?)";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

    /** Names that a source's key may have too. A row's own {@code seed} is the search's, so the swept one is {@code treeSeed}. */
    private static final Pattern KEY_OF_A_ROW = Pattern.compile("source|algorithm|threads|runs|trees|seed|value|number"
            + "|positions|concurrent|jitter|speedup|nodes|exponent|verdict|jvm|flags|cpu|version|date");

    static final class Parser implements ITypeConverter<Sweep> {
        @Override
        public Sweep convert(String text) {
            if (!text.matches("\\w+=[^,=]++(,[^,=]++)*+")) {
                throw new TypeConversionException(
                        "expected a key and its values, such as depth=16,20,24 or depth=8..20:4, not '" + text + "'");
            }
            String[] parts = text.split("[=,]", -1);
            return new Sweep(
                    parts[0],
                    Arrays.stream(parts).skip(1).flatMap(Sweep::expand).toList());
        }
    }

    static void check(List<Sweep> sweeps) {
        Settings.refuseIf(
                sweeps.stream().map(Sweep::key).distinct().count() < sweeps.size(),
                "--sweep has the same key twice; list its values in one, such as depth=4,8..12");
        double combinations =
                sweeps.stream().mapToDouble(sweep -> sweep.values.size()).reduce(1, (a, b) -> a * b);
        Settings.refuseIf(combinations > MAX_COMBINATIONS, "--sweep takes at most 10,000 combinations of values");
    }

    /** Returns a spec with a value for a key, in place of any that it had. */
    static String with(String spec, String key, String value) {
        if (JavaSpec.isOne(spec)) {
            return JavaSpec.parse(spec).with(key, value).toString();
        }
        String[] parts = spec.split(":", 2);
        List<String> settings =
                new ArrayList<>(parts.length < 2 || parts[1].isBlank() ? List.of() : List.of(parts[1].split(",", -1)));
        settings.removeIf(setting -> setting.replace(" ", "").startsWith(key + "="));
        settings.add(key + "=" + value);
        return parts[0] + ":" + String.join(",", settings);
    }

    /** Returns the name that the key has in a row. */
    String fieldName() {
        if (KEY_OF_A_ROW.matcher(key).matches()) {
            return "tree" + Character.toUpperCase(key.charAt(0)) + key.substring(1);
        }
        return key.equals("leaves") ? "leafKind" : key;
    }

    static Object fieldValue(String value) {
        return value.matches(NUMBER) ? new BigDecimal(value) : value;
    }

    /** Returns the values of a range, or else the one value that the text is. */
    private static Stream<String> expand(String text) {
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            return Stream.of(text);
        }
        BigDecimal first = new BigDecimal(range.group(1));
        BigDecimal last = new BigDecimal(range.group(2));
        BigDecimal step = range.group(3) == null ? BigDecimal.ONE : new BigDecimal(range.group(3));
        if (first.compareTo(last) > 0 || step.signum() <= 0) {
            throw new TypeConversionException("expected a range that rises, such as 8..20:4, not '" + text + "'");
        }
        return Stream.iterate(first, value -> value.compareTo(last) <= 0, step::add)
                .limit(MAX_COMBINATIONS + 1)
                .map(BigDecimal::toPlainString);
    }
}
