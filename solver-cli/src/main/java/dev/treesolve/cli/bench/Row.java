package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Units;
import java.util.Map;

/** One row of {@code bench}, by its JSON keys: today's, or a baseline's. The gate, exponents and plots read nothing else. */
record Row(Map<?, ?> fields) {
    /** The partner of a row that has none. */
    static final Row NONE = new Row(Map.of());

    /** Returns what tells this row from all others, in this run and in a baseline. */
    String name() {
        return text("source") + (has("positionsFile") ? " with " + text("positionsFile") : "") + ", " + method(true);
    }

    String solver() {
        return Units.method(text("algorithm"), whole("threads"));
    }

    /** Returns how the row is solved, without its threads if a chart has those on an axis. */
    String method(boolean withThreads) {
        return (withThreads ? solver() : text("algorithm"))
                + (has("concurrent") ? ", " + whole("concurrent") + " at a time" : "");
    }

    /** Returns whether a seed always gives the same count of leaves. */
    boolean isRepeatable() {
        return whole("threads") == 1 && whole("concurrent") <= 1;
    }

    boolean has(String key) {
        return fields.get(key) != null;
    }

    String text(String key) {
        return String.valueOf(fields.get(key));
    }

    /** Returns NaN if the row has no such number. */
    double number(String key) {
        return fields.get(key) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    double ratio(String key, Row other) {
        return number(key) / other.number(key);
    }

    /** Returns a number with all its 64 bits, as a seed needs, or 0. */
    long whole(String key) {
        return fields.get(key) instanceof Number number ? number.longValue() : 0;
    }
}
