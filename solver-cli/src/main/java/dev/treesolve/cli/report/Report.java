package dev.treesolve.cli.report;

import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One result, from which its text, JSON and CSV follow. Programs read its fields, by their keys. People read its lines, which
 * stand under one another, or side by side when the report is a row of a table.
 *
 * <pre>{@code
 * new Report().put("nodes", 1023L, "Nodes", Units::count)   // {"nodes":1023}, or "Nodes:      1,023"
 * }</pre>
 *
 * <p>A line is worded only when it is printed, so a stream of JSON never pays for it. One that comes out empty is left out.
 * A user's text is escaped here, in either form.
 */
public final class Report {
    private static final int LEAST_INDENT = 12;

    /** A sentence has no heading. */
    record Line(@Nullable String heading, Supplier<String> wording) {
        String text() {
            return Escapes.line(wording.get());
        }
    }

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    final List<Line> lines = new ArrayList<>();
    private List<Report> rows = List.of();

    /** Adds a field: null, a string, a number, a boolean, an enum, a {@link Value}, a report or a list. An empty optional adds none. */
    public Report put(String key, @Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> fields.put(key, present));
        } else {
            fields.put(key, value);
        }
        return this;
    }

    /** Adds a field, and the line that shows it unless it is null. JSON has no NaN or infinity, so those count as null. */
    public <T> Report put(String key, @Nullable T value, String heading, Function<T, String> wording) {
        T known = value instanceof Double number && !Double.isFinite(number) ? null : value;
        return put(key, known).show(heading, () -> known == null ? "" : wording.apply(known));
    }

    /** Does the same, but adds no field for null. */
    public <T> Report putIfKnown(String key, @Nullable T value, String heading, Function<T, String> wording) {
        return value == null ? show(heading, () -> "") : put(key, value, heading, wording);
    }

    /** Adds the field {@code value}, which is exact, and if that is finite the nearest {@code number}. */
    public Report putValue(@Nullable Value value) {
        put("value", value);
        return value != null && value.isFinite() ? put("number", value.toDouble()) : this;
    }

    /** Adds a list of reports, which ends the text as a table. */
    public Report putTable(String key, List<Report> table) {
        rows = table;
        return put(key, table);
    }

    /** Adds a line that has no field of its own, such as one that sums up several. */
    public Report show(String heading, Supplier<String> text) {
        lines.add(new Line(heading, text));
        return this;
    }

    /** Adds a line without a heading. */
    public Report say(String sentence) {
        lines.add(new Line(null, () -> sentence));
        return this;
    }

    public Map<String, @Nullable Object> fields() {
        return Collections.unmodifiableMap(fields);
    }

    public String toJson() {
        StringWriter json = new StringWriter();
        Json.write(this, json);
        return json.toString();
    }

    public String toText() {
        StringWriter text = new StringWriter();
        printText(new PrintWriter(text));
        return text.toString().stripTrailing();
    }

    public void printText(PrintWriter out) {
        int indent = LEAST_INDENT;
        for (Line line : lines) {
            while (line.heading != null && line.heading.length() + ": ".length() > indent) {
                indent += 4;
            }
        }
        for (Line line : lines) {
            String text = line.text();
            if (line.heading == null) {
                out.println(text);
            } else if (!text.isEmpty()) {
                out.println(line.heading + ":" + " ".repeat(indent - 1 - line.heading.length()) + text);
            }
        }
        if (!rows.isEmpty()) {
            out.println();
            TextTable.print(out, rows);
        }
    }

    public static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? Integer.valueOf(number.getAsInt()) : null;
    }

    public static @Nullable Long orNull(OptionalLong number) {
        return number.isPresent() ? Long.valueOf(number.getAsLong()) : null;
    }
}
