package dev.treesolve.cli.bench;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.ValueIterator;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of an earlier {@code bench --json}, by their names. */
final class Baseline {
    private static final List<String> REQUIRED =
            List.of("source", "algorithm", "threads", "runs", "seed", "minSeconds", "meanLeavesRead", "cpu");

    private static final List<String> ABOVE_ZERO = List.of("threads", "runs", "meanSeconds", "medianSeconds");
    private static final List<String> AT_LEAST_ZERO = List.of("minSeconds", "cpuSeconds", "jitter", "meanLeavesRead");

    private Baseline() {}

    /** Reads rows that follow each other, or lie in an array. Of two with the same name the later counts, so a file may be a history. */
    static Map<String, Row> read(Path file) throws IOException {
        Settings.refuseIf(Files.isDirectory(file), file + ": this is a folder, not a file");
        Map<String, Row> rows = new LinkedHashMap<>();
        try (ValueIterator<Object> json = JSON.std.anySequenceFrom(Files.newInputStream(file))) {
            while (json.hasNextValue()) {
                // Exponents, and rows that timed out, have no times.
                if (json.nextValue() instanceof Map<?, ?> fields && fields.containsKey("medianSeconds")) {
                    Row row = new Row(fields);
                    check(row, place(file, json.currentLocation()));
                    rows.put(row.name(), row);
                }
            }
        } catch (JsonProcessingException e) {
            throw new InvalidInputException(
                    place(file, e.getLocation()) + ": expected the output of bench --json: " + e.getOriginalMessage());
        }
        Settings.refuseIf(rows.isEmpty(), file + ": expected the output of bench --json, but found no timed row");
        return rows;
    }

    private static void check(Row row, String place) {
        REQUIRED.forEach(key -> Settings.refuseIf(!row.has(key), place + ": this row of bench --json has no " + key));
        Stream.concat(ABOVE_ZERO.stream(), AT_LEAST_ZERO.stream())
                .filter(row::has)
                .forEach(key -> {
                    double number = row.number(key);
                    boolean isSound = Double.isFinite(number) && (ABOVE_ZERO.contains(key) ? number > 0 : number >= 0);
                    Settings.refuseIf(!isSound, place + ": " + key + " cannot be " + row.text(key));
                });
    }

    private static String place(Path file, @Nullable JsonLocation location) {
        return file + (location == null ? "" : ": line " + location.getLineNr());
    }
}
