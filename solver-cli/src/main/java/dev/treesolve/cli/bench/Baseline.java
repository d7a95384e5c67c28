package dev.treesolve.cli.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.treesolve.io.TreeFiles;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of an earlier {@code bench --json}, which today's are judged against. */
public final class Baseline {
    /** For a run that compares nothing. */
    public static final Baseline NONE = new Baseline(Map.of(), null);

    /**
     * An earlier row.
     *
     * @param jitter as {@link Series#jitter}, or 1 if the row is older than that
     * @param cpuSeconds for a run, or 0 if the row is older than that
     */
    record Row(
            long seed,
            int runs,
            double meanSeconds,
            double medianSeconds,
            double minSeconds,
            double jitter,
            double cpuSeconds,
            double meanLeavesRead,
            String cpu,
            @Nullable String value) {
        /** Returns how far the fastest run lies below the median. Unlike a deviation, one long pause cannot inflate that. */
        double spread() {
            return Math.max(0, 1 - minSeconds / medianSeconds);
        }

        /** Returns whether even the fastest run spent nine tenths of its time off the processor, as leaves that sleep do. */
        boolean mostlyWaited() {
            return cpuSeconds <= minSeconds / 10;
        }
    }

    private final Map<RowKey, Row> rows;
    private final @Nullable Double tolerance;

    private Baseline(Map<RowKey, Row> rows, @Nullable Double tolerance) {
        this.rows = rows;
        this.tolerance = tolerance;
    }

    /**
     * Reads rows that follow each other, or lie in an array. Of two with the same key the later counts, so a file may be a
     * growing history.
     *
     * @param tolerance the share by which a row may be slower, or null to judge only leaves
     */
    public static Baseline read(Path file, @Nullable Double tolerance) throws IOException {
        TreeFiles.refuseFolder(file);
        Map<RowKey, Row> rows = new LinkedHashMap<>();
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = new JsonFactory().createParser(in)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    Fields fields = Fields.read(json, file);
                    // Exponents, and rows that timed out, have no times.
                    if (fields.texts.containsKey("medianSeconds")) {
                        rows.put(fields.key(), fields.row());
                    }
                }
            }
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw new InvalidInputException(file + (place == null ? "" : ": line " + place.getLineNr())
                    + ": expected the output of bench --json: " + e.getOriginalMessage());
        }
        if (rows.isEmpty()) {
            throw new InvalidInputException(file + ": expected the output of bench --json, but found no timed row");
        }
        return new Baseline(rows, tolerance);
    }

    boolean isGiven() {
        return !rows.isEmpty();
    }

    Optional<Row> partnerOf(RowKey key) {
        return Optional.ofNullable(rows.get(key));
    }

    /** @param value what the row's solves found, or null if that is unknown */
    Comparison compare(Series row, @Nullable Value value) {
        return partnerOf(row.key)
                .map(partner -> Comparison.of(row, value, partner, tolerance))
                .orElse(new Comparison(Comparison.Verdict.NO_PARTNER));
    }

    /** Names the rows that none of today's was judged against. */
    public List<String> unpaired(List<BenchReport> reports) {
        Set<RowKey> left = new LinkedHashSet<>(rows.keySet());
        reports.forEach(report -> report.rows().forEach(row -> left.remove(row.key)));
        return left.stream().map(RowKey::toString).toList();
    }

    /** One object's plain values, as text. */
    private record Fields(Map<String, String> texts, String place) {
        static Fields read(JsonParser json, Path file) throws IOException {
            Fields fields = new Fields(
                    new HashMap<>(),
                    file + ": line " + json.currentTokenLocation().getLineNr());
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                JsonToken value = json.nextToken();
                if (value.isScalarValue() && value != JsonToken.VALUE_NULL) {
                    fields.texts.put(name, json.getText());
                }
                json.skipChildren();
            }
            return fields;
        }

        RowKey key() {
            return new RowKey(
                    text("source"),
                    texts.get("positionsFile"),
                    text("algorithm"),
                    count("threads"),
                    texts.containsKey("concurrent") ? Integer.valueOf(count("concurrent")) : null);
        }

        Row row() {
            return new Row(
                    number("seed", Long.MIN_VALUE).longValue(),
                    count("runs"),
                    number(texts.containsKey("meanSeconds") ? "meanSeconds" : "medianSeconds", Double.MIN_NORMAL)
                            .doubleValue(),
                    number("medianSeconds", Double.MIN_NORMAL).doubleValue(),
                    number("minSeconds", 0).doubleValue(),
                    texts.containsKey("jitter") ? number("jitter", 0).doubleValue() : 1,
                    texts.containsKey("cpuSeconds") ? number("cpuSeconds", 0).doubleValue() : 0,
                    number("meanLeavesRead", 0).doubleValue(),
                    text("cpu"),
                    texts.get("value"));
        }

        private int count(String key) {
            return (int) number(key, 1).doubleValue();
        }

        private BigDecimal number(String key, double least) {
            try {
                BigDecimal number = new BigDecimal(text(key));
                if (number.doubleValue() >= least && Double.isFinite(number.doubleValue()) && number.scale() < 1000) {
                    return number;
                }
            } catch (NumberFormatException e) {
                // It is refused below, like a number out of range.
            }
            throw new InvalidInputException(place + ": " + key + " cannot be " + text(key));
        }

        private String text(String key) {
            String text = texts.get(key);
            if (text == null) {
                throw new InvalidInputException(place + ": this row of bench --json has no " + key);
            }
            return text;
        }
    }
}
