package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.JsonObject;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.Release;
import dev.treesolve.cli.report.TextTable;
import dev.treesolve.cli.report.Units;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one workload, and their printing. A row's speed-up is against the same row on the fewest threads.
 *
 * @param value null for a list of positions, or if no solve finished
 */
public record BenchReport(
        Workload workload, @Nullable Value value, List<Series> rows, Baseline baseline, Instant date) {
    private record Column(String heading, Function<Series, String> cell) {}

    public void print(Console console) {
        if (console.json) {
            json().forEach(row -> row.print(console.out));
        } else {
            printTable(console.out);
        }
        for (Series row : rows) {
            if (row.timedOut) {
                console.complain(row.key + ": timed out");
            }
            if (baseline.isGiven()) {
                baseline.compare(row, value).remark().ifPresent(remark -> console.complain(row.key + ": " + remark));
            }
        }
    }

    public List<JsonObject> json() {
        return rows.stream().map(this::json).toList();
    }

    public boolean hasRegression() {
        return rows.stream()
                .anyMatch(row -> baseline.compare(row, value).verdict().isRegression());
    }

    /** Returns whether every row was judged to be no worse, or there is nothing to judge it by. */
    public boolean passes() {
        return !baseline.isGiven()
                || rows.stream().allMatch(row -> baseline.compare(row, value).verdict() == Comparison.Verdict.OK);
    }

    public boolean hasTimeout() {
        return rows.stream().anyMatch(row -> row.timedOut);
    }

    double speedup(Series row) {
        Series base = row;
        for (Series other : rows) {
            if (!other.timedOut
                    && other.key.method(false).equals(row.key.method(false))
                    && other.key.threads() < base.key.threads()) {
                base = other;
            }
        }
        return row.solvesPerSecond() / base.solvesPerSecond();
    }

    private void printTable(PrintWriter out) {
        Workload.Positions positions = workload.positions();
        String solved = positions != null
                ? Units.count(positions.all().size(), "position", "positions")
                : "value " + (value == null ? "unknown" : value.toDisplayString());
        out.println(Units.printable(workload.source()) + ": " + solved + ", seed " + rows.get(0).seed);
        out.println(Machine.jvm() + ", " + Machine.cpu());
        out.println();
        List<Column> columns = columns();
        TextTable.print(
                out,
                MappedList.of(columns, Column::heading),
                MappedList.of(rows, row -> MappedList.of(columns, column -> column.cell.apply(row))));
    }

    private List<Column> columns() {
        boolean isConcurrent = rows.get(0).key.concurrent() != null;
        List<Column> columns = new ArrayList<>();
        columns.add(new Column("algorithm", row -> row.key.algorithm()));
        columns.add(new Column("threads", row -> Units.count(row.key.threads())));
        if (isConcurrent) {
            columns.add(new Column("at once", row -> String.valueOf(row.key.concurrent())));
        }
        columns.add(new Column("runs", row -> row.timedOut ? "timed out" : Units.count(row.runs())));
        columns.add(time("mean", Series::meanSeconds));
        columns.add(time("median", row -> row.percentileSeconds(50)));
        if (isConcurrent) {
            columns.add(time("p90", row -> row.percentileSeconds(90)));
            columns.add(time("p99", row -> row.percentileSeconds(99)));
            columns.add(figure("solves/s", row -> Units.rounded(row.solvesPerSecond())));
        } else {
            columns.add(time("min", row -> row.percentileSeconds(0)));
            columns.add(time("stddev", Series::stddevSeconds));
        }
        columns.add(time("CPU", Series::meanCpuSeconds));
        columns.add(figure("speed-up", row -> ratio(speedup(row))));
        columns.add(figure("leaves read", row -> Units.rounded(row.meanLeavesRead())));
        columns.add(figure("leaves/s", row -> Units.rounded(row.meanLeavesRead() * row.solvesPerSecond())));
        if (rows.stream().anyMatch(row -> row.nodes > 0)) {
            columns.add(figure(
                    "nodes/s",
                    row -> row.nodes == 0 ? "-" : Units.rounded((double) row.nodes * row.solvesPerSecond())));
        }
        if (baseline.isGiven()) {
            columns.add(figure(
                    "time ratio", row -> ratio(baseline.compare(row, value).timeRatio())));
            columns.add(figure(
                    "CPU ratio", row -> ratio(baseline.compare(row, value).cpuRatio())));
            columns.add(figure(
                    "leaves ratio", row -> ratio(baseline.compare(row, value).leavesRatio())));
            columns.add(new Column(
                    "verdict", row -> baseline.compare(row, value).verdict().toString()));
        }
        return columns;
    }

    private JsonObject json(Series row) {
        JsonObject json = new JsonObject()
                .put("source", workload.source())
                .put("algorithm", row.key.algorithm())
                .put("threads", row.key.threads())
                .put("runs", row.runs())
                .put("seed", row.seed)
                .putValue(value);
        Workload.Positions positions = workload.positions();
        if (positions != null) {
            json.put("positionsFile", positions.file())
                    .put("positions", positions.all().size());
        }
        if (row.key.concurrent() != null) {
            json.put("concurrent", row.key.concurrent());
        }
        workload.swept().forEach(json::put);
        if (row.timedOut) {
            json.put("timedOut", true);
        } else {
            addFigures(json, row);
        }
        if (baseline.isGiven()) {
            Comparison comparison = baseline.compare(row, value);
            json.put("timeRatio", comparison.timeRatio())
                    .put("cpuRatio", comparison.cpuRatio())
                    .put("leavesRatio", comparison.leavesRatio())
                    .put("verdict", comparison.verdict().toString());
        }
        return json.put("jvm", Machine.jvm())
                .put("flags", Machine.flags())
                .put("cpu", Machine.cpu())
                .put("version", Release.version())
                .put("date", date.toString());
    }

    private void addFigures(JsonObject json, Series row) {
        json.put("meanSeconds", row.meanSeconds())
                .put("medianSeconds", row.percentileSeconds(50))
                .put("minSeconds", row.percentileSeconds(0))
                .put("stddevSeconds", row.stddevSeconds())
                .put("jitter", row.jitter())
                .put("cpuSeconds", row.meanCpuSeconds())
                .put("speedup", speedup(row))
                .put("meanLeavesRead", row.meanLeavesRead())
                .put("leavesPerSecond", row.meanLeavesRead() * row.solvesPerSecond());
        if (row.nodes > 0) {
            json.put("nodes", row.nodes).put("nodesPerSecond", (double) row.nodes * row.solvesPerSecond());
        }
        if (row.key.concurrent() != null) {
            json.put("solvesPerSecond", row.solvesPerSecond())
                    .put("p50Seconds", row.percentileSeconds(50))
                    .put("p90Seconds", row.percentileSeconds(90))
                    .put("p99Seconds", row.percentileSeconds(99))
                    .put("maxSeconds", row.percentileSeconds(100));
        }
        json.put("peakBytes", row.peakBytes);
    }

    private static Column time(String heading, ToDoubleFunction<Series> seconds) {
        return figure(heading, row -> Units.time(seconds.applyAsDouble(row)));
    }

    private static Column figure(String heading, Function<Series, String> cell) {
        return new Column(heading, row -> row.timedOut ? "-" : cell.apply(row));
    }

    private static String ratio(@Nullable Double ratio) {
        return ratio == null ? "-" : String.format(Locale.ROOT, "%.2fx", ratio);
    }
}
