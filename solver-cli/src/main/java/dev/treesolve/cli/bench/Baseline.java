package dev.treesolve.cli.bench;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.ValueIterator;
import dev.treesolve.cli.report.Units;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rows of an earlier {@code bench --json}, and the options that say how today's are judged against them. */
public final class Baseline {
    private static final List<String> REQUIRED =
            List.of("source", "algorithm", "threads", "runs", "seed", "minSeconds", "meanLeavesRead", "cpu");

    private static final List<String> ABOVE_ZERO = List.of("threads", "runs", "meanSeconds", "medianSeconds");
    private static final List<String> AT_LEAST_ZERO = List.of("minSeconds", "cpuSeconds", "jitter", "meanLeavesRead");

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Compare with an earlier --json, and fail if a row is worse, or cannot be judged.")
    @Nullable
    Path file;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "How much slower a row may be, beyond the noise (default: 10%%).")
    private @Nullable String tolerance;

    @Option(
            names = "--judge",
            paramLabel = "time|leaves",
            description = "Judge time and leaves (the default), or only leaves, as across machines.")
    private @Nullable String judge;

    final Map<RowKey, Row> rows = new LinkedHashMap<>();

    /** The share by which a row may be slower, or null to judge only leaves. */
    private @Nullable Double slowing;

    /** Reads rows that follow each other, or lie in an array. Of two with the same key the later counts, so a file may be a history. */
    void read() throws IOException {
        Settings.refuseIf(
                judge != null && !judge.matches("time|leaves"), "--judge takes time or leaves, not '" + judge + "'");
        if (file == null) {
            Settings.refuseIf(tolerance != null, "--tolerance needs a --baseline");
            Settings.refuseIf(judge != null, "--judge needs a --baseline");
            return;
        }
        Settings.refuseIf(Files.isDirectory(file), file + ": this is a folder, not a file");
        double share = Units.parseShare(tolerance == null ? "10%" : tolerance);
        slowing = "leaves".equals(judge) ? null : Double.valueOf(share);
        try (ValueIterator<Object> json = JSON.std.anySequenceFrom(Files.newInputStream(file))) {
            while (json.hasNextValue()) {
                // Exponents, and rows that timed out, have no times.
                if (json.nextValue() instanceof Map<?, ?> fields && fields.containsKey("medianSeconds")) {
                    Row row = new Row(fields);
                    check(row, place(json.currentLocation()));
                    rows.put(row.key(), row);
                }
            }
        } catch (JsonProcessingException e) {
            throw new InvalidInputException(
                    place(e.getLocation()) + ": expected the output of bench --json: " + e.getOriginalMessage());
        }
        Settings.refuseIf(rows.isEmpty(), file + ": expected the output of bench --json, but found no timed row");
    }

    Optional<Row> partnerOf(RowKey key) {
        return Optional.ofNullable(rows.get(key));
    }

    /** Looks at the machine's load only if the row seems slower, since that takes time. */
    Comparison compare(Row now) {
        Row before = rows.get(now.key());
        if (before == null) {
            return new Comparison(Comparison.Verdict.NO_PARTNER, Double.NaN, Double.NaN, Double.NaN);
        }
        Comparison ifIdle = Comparison.of(now, before, slowing, 1);
        return ifIdle.verdict() == Comparison.Verdict.SLOWER
                ? Comparison.of(now, before, slowing, CpuClock.shareOfACore())
                : ifIdle;
    }

    private static void check(Row row, String place) {
        for (String key : REQUIRED) {
            Settings.refuseIf(!row.has(key), place + ": this row of bench --json has no " + key);
        }
        for (String key : Stream.concat(ABOVE_ZERO.stream(), AT_LEAST_ZERO.stream())
                .filter(row::has)
                .toList()) {
            double number = row.number(key);
            boolean isSound = Double.isFinite(number) && (ABOVE_ZERO.contains(key) ? number > 0 : number >= 0);
            Settings.refuseIf(!isSound, place + ": " + key + " cannot be " + row.text(key));
        }
    }

    private String place(@Nullable JsonLocation location) {
        return file + (location == null ? "" : ": line " + location.getLineNr());
    }
}
