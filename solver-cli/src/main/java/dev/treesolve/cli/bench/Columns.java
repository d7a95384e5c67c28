package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Release;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.tree.Value;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Defines each key and column of a row, once. */
final class Columns {
    private Columns() {}

    /** Returns a row, whose speed-up is against the same method on the fewest threads in its table. */
    static Report of(Workload workload, Series series, List<Series> table) {
        Row key = series.plan.key();
        List<Value> values = series.plan.agreed().get(0L);
        boolean hasOneValue = !series.plan.hasTreePerRun() && !workload.isList();
        Report report = new Report()
                .put("source", workload.source())
                .put("algorithm", key.text("algorithm"), "algorithm", name -> name)
                .put("threads", key.whole("threads"), "threads", Units::count)
                .put("runs", series.seconds.getN(), "runs", runs -> series.timedOut ? "timed out" : Units.count(runs))
                .put("seed", series.seed)
                .putValue(hasOneValue && values != null ? values.get(0) : null)
                .putIfKnown("concurrent", key.fields().get("concurrent"), "at once", String::valueOf);
        workload.fields().forEach(report::put);
        if (series.timedOut) {
            report.put("timedOut", true);
        } else {
            putTimes(report, series, table);
            putWork(report, series);
        }
        if (series.verdict != null) {
            Row now = new Row(report.fields());
            Row before = series.plan.partner();
            double leavesRatio =
                    Math.max(1, now.number("meanLeavesRead")) / Math.max(1, before.number("meanLeavesRead"));
            report.put("timeRatio", now.ratio("medianSeconds", before), "time ratio", Columns::ratio)
                    .put("cpuRatio", now.ratio("cpuSeconds", before), "CPU ratio", Columns::ratio)
                    .put("leavesRatio", leavesRatio, "leaves ratio", Columns::ratio)
                    .put("verdict", series.verdict.toString(), "verdict", verdict -> verdict);
        }
        return report.put("jvm", Machine.jvm())
                .put("flags", Machine.flags())
                .put("cpu", Machine.cpu())
                .put("version", Release.version())
                .put("date", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    private static void putTimes(Report report, Series series, List<Series> table) {
        Sample seconds = series.seconds;
        if (series.plan.hasTreePerRun()) {
            report.put("trees", seconds.getN())
                    .put(
                            "meanValue",
                            series.values.getMean(),
                            "mean value",
                            mean -> String.format(Locale.ROOT, "%.4g", mean));
        }
        report.put("meanSeconds", seconds.getMean(), "mean", Units::time);
        if (isAveraged(report)) {
            report.put("secondsCi95", seconds.ci95(), "± 95%", Units::time);
        }
        Function<Double, String> timeIfSerial = time -> series.plan.key().has("concurrent") ? "" : Units.time(time);
        Series base = table.stream()
                .filter(other -> !other.timedOut
                        && other.plan
                                .key()
                                .method(false)
                                .equals(series.plan.key().method(false)))
                .min(Comparator.comparingInt(other -> other.plan.solver().threads()))
                .orElse(series);
        report.put("medianSeconds", seconds.getMedian(), "median", Units::time)
                .put("minSeconds", seconds.getMin(), "min", timeIfSerial)
                .put("stddevSeconds", seconds.getStandardDeviation(), "stddev", timeIfSerial)
                .put("jitter", Math.min(seconds.lead(), series.nanosPerLeaf.lead()), "jitter", unshown -> "")
                .put("cpuSeconds", series.cpuSeconds / (double) seconds.getN(), "CPU", Units::time)
                .put("speedup", series.runsPerSecond() / base.runsPerSecond(), "speed-up", Columns::ratio);
    }

    private static void putWork(Report report, Series series) {
        double rate = series.runsPerSecond();
        report.put("meanLeavesRead", series.leaves.getMean(), "leaves read", Columns::leaves);
        if (isAveraged(report)) {
            report.put("leavesCi95", series.leaves.ci95(), "± 95% of leaves", Columns::leaves);
        }
        report.put("leavesPerSecond", series.leaves.getMean() * rate, "leaves/s", Units::rounded);
        if (series.nodes.getMax() > 0) {
            report.put("nodes", Math.round(series.nodes.getMean()))
                    .put("nodesPerSecond", series.nodes.getMean() * rate, "nodes/s", Units::rounded);
        }
        if (report.fields().containsKey("concurrent") || report.fields().containsKey("lines")) {
            double solvesPerRun = (double) series.latencies.getN() / (double) series.seconds.getN();
            report.put("solvesPerSecond", rate * solvesPerRun, "solves/s", Units::rounded);
            for (int percent : List.of(50, 90, 99)) {
                report.put(
                        "p" + percent + "Seconds", series.latencies.getPercentile(percent), "p" + percent, Units::time);
            }
            report.put("maxSeconds", series.latencies.getMax());
        }
        report.put("peakBytes", series.peakBytes);
    }

    /** The means of many trees, and those of a sweep, get their intervals. */
    private static boolean isAveraged(Report report) {
        return report.fields().containsKey("trees") || report.fields().containsKey("leaves");
    }

    /** Counts are compared with a formula's, so they keep all their digits. */
    private static String leaves(double mean) {
        return mean < 100 ? Units.rounded(mean) : Units.count(Math.round(mean));
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2fx", ratio);
    }
}
