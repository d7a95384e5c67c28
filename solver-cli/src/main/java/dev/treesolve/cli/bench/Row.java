package dev.treesolve.cli.bench;

import java.util.Map;

/** One row of {@code bench}, by its JSON keys: today's, or a baseline's. The gate, exponents and plots read nothing else. */
record Row(Map<?, ?> fields) {
    RowKey key() {
        return new RowKey(
                text("source"),
                has("positionsFile") ? text("positionsFile") : null,
                text("algorithm"),
                (int) number("threads"),
                has("concurrent") ? Integer.valueOf((int) number("concurrent")) : null);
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

    /** Returns a number with all its 64 bits, as a seed needs, or 0. */
    long whole(String key) {
        return fields.get(key) instanceof Number number ? number.longValue() : 0;
    }
}
