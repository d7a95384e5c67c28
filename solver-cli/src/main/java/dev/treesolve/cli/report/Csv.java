package dev.treesolve.cli.report;

import dev.treesolve.tree.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows as RFC 4180 CSV, with a column for every key that any of them has. */
public final class Csv {
    /** Without this, Excel takes UTF-8 for the local code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
    private static final Pattern MISREAD =
            Pattern.compile("(?is)\\s*([-+=@].*|\\d*[.,]?\\d+(e[-+]?\\d+)?%?|\\d+([-/:]\\d+)+|true|false)\\s*");

    /** A spreadsheet keeps 15 digits of a number. */
    private static final Pattern EXACT_INTEGER = Pattern.compile("0|-?[1-9]\\d{0,14}");

    private Csv() {}

    public static String of(List<Report> rows) {
        Set<String> keys = new LinkedHashSet<>();
        rows.forEach(row -> keys.addAll(row.fields().keySet()));
        StringBuilder csv =
                new StringBuilder(BYTE_ORDER_MARK).append(line(keys.stream().map(Csv::text)));
        rows.forEach(row ->
                csv.append(line(keys.stream().map(key -> cell(row.fields().get(key))))));
        return csv.toString();
    }

    private static String line(Stream<String> cells) {
        return cells.collect(Collectors.joining(",", "", "\r\n"));
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof List<?> words) {
            return text(words.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
        if (value instanceof String
                || (value instanceof Value exact
                        && !EXACT_INTEGER.matcher(exact.toString()).matches())) {
            return text(value.toString());
        }
        return value == null ? "" : value.toString();
    }

    /** An apostrophe marks a cell as text. Semicolons and tabs are quoted too, since some locales split at them. */
    private static String text(String text) {
        String safe = Escapes.text((MISREAD.matcher(text).matches() ? "'" : "") + text);
        return safe.matches("[^\",;\\t\\r\\n]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
    }
}
