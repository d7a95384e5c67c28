package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Release;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.tree.Value;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * Defines each key and column of a row, once.
 *
 * @param apply whether this row has the figures that are put here. If not, they get no key, and an empty cell
 */
record Columns(Report report, boolean apply) {
    /** Returns a row, whose speed-up is against the same method on the fewest threads in its table. */
    static Report of(Workload workload, Series series, List<Series> table) {
        RowKey key = series.plan.key();
        List<Value> values = series.plan.agreed().get(0L);
        boolean hasOneValue = !series.plan.hasTreePerRun() && !workload.isList();
        Report report = new Report()
                .put("source", key.source())
                .put("algorithm", key.algorithm(), "algorithm", name -> name)
                .put("threads", key.threads(), "threads", Units::count)
                .show("at once", () -> key.concurrent() == null ? "" : Units.count(key.concurrent()))
                .put("runs", series.seconds.getN(), "runs", runs -> series.timedOut ? "timed out" : Units.count(runs))
                .put("seed", series.seed)
                .putValue(hasOneValue && values != null ? values.get(0) : null)
                .put("concurrent", Optional.ofNullable(key.concurrent()));
        workload.fields().forEach(report::put);
        report.put("timedOut", series.timedOut ? true : Optional.empty());
        new Columns(report, !series.timedOut).putFigures(workload, series, speedup(series, table));
        if (series.comparison != null) {
            Columns ratios = new Columns(report, true);
            ratios.put("timeRatio", series.comparison.timeRatio(), "time ratio", Columns::ratio);
            ratios.put("cpuRatio", series.comparison.cpuRatio(), "CPU ratio", Columns::ratio);
            ratios.put("leavesRatio", series.comparison.leavesRatio(), "leaves ratio", Columns::ratio);
            report.put("verdict", series.comparison.verdict().toString(), "verdict", verdict -> verdict);
        }
        return report.put("jvm", Machine.jvm())
                .put("flags", Machine.flags())
                .put("cpu", Machine.cpu())
                .put("version", Release.version())
                .put("date", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    private void putFigures(Workload workload, Series series, double speedup) {
        Sample seconds = series.seconds;
        double runs = (double) seconds.getN();
        double rate = series.runsPerSecond();
        boolean isSerial = series.plan.key().concurrent() == null;
        DoubleFunction<String> timeIfSerial = time -> isSerial ? Units.time(time) : "";
        Columns ofTrees = onlyIf(series.plan.hasTreePerRun());
        Columns ofAverages =
                onlyIf(series.plan.hasTreePerRun() || workload.fields().containsKey("leaves"));
        Columns ofColouring = onlyIf(series.nodes.getMax() > 0);
        Columns ofStream = onlyIf(!isSerial || workload.fields().containsKey("lines"));

        ofTrees.put("trees", seconds.getN());
        ofTrees.put(
                "meanValue", series.values.getMean(), "mean value", mean -> String.format(Locale.ROOT, "%.4g", mean));
        put("meanSeconds", seconds.getMean(), "mean", Units::time);
        ofAverages.put("secondsCi95", seconds.ci95(), "± 95%", Units::time);
        put("medianSeconds", seconds.getMedian(), "median", Units::time);
        put("minSeconds", seconds.getMin(), "min", timeIfSerial);
        put("stddevSeconds", seconds.getStandardDeviation(), "stddev", timeIfSerial);
        put("jitter", Math.min(seconds.lead(), series.nanosPerLeaf.lead()));
        put("cpuSeconds", series.cpuSeconds / runs, "CPU", Units::time);
        put("speedup", speedup, "speed-up", Columns::ratio);
        put("meanLeavesRead", series.leaves.getMean(), "leaves read", Columns::leaves);
        ofAverages.put("leavesCi95", series.leaves.ci95(), "± 95%", Columns::leaves);
        put("leavesPerSecond", series.leaves.getMean() * rate, "leaves/s", Units::rounded);
        ofColouring.put("nodes", Math.round(series.nodes.getMean()));
        ofColouring.put("nodesPerSecond", series.nodes.getMean() * rate, "nodes/s", Units::rounded);
        ofStream.put("solvesPerSecond", rate * (double) series.latencies.getN() / runs, "solves/s", Units::rounded);
        for (int percent : List.of(50, 90, 99)) {
            ofStream.put(
                    "p" + percent + "Seconds", series.latencies.getPercentile(percent), "p" + percent, Units::time);
        }
        ofStream.put("maxSeconds", series.latencies.getMax());
        put("peakBytes", series.peakBytes);
    }

    private static double speedup(Series series, List<Series> table) {
        Series base = series;
        for (Series other : table) {
            RowKey key = other.plan.key();
            if (!other.timedOut
                    && key.method(false).equals(base.plan.key().method(false))
                    && key.threads() < base.plan.key().threads()) {
                base = other;
            }
        }
        return series.runsPerSecond() / base.runsPerSecond();
    }

    private Columns onlyIf(boolean condition) {
        return new Columns(report, apply && condition);
    }

    /** JSON has only finite numbers. Any other, such as the interval of a single run, is null. */
    private void put(String key, Number figure) {
        if (apply) {
            report.put(key, Double.isFinite(figure.doubleValue()) ? figure : null);
        }
    }

    private void put(String key, double figure, String heading, DoubleFunction<String> wording) {
        put(key, figure);
        report.show(heading, () -> apply && Double.isFinite(figure) ? wording.apply(figure) : "");
    }

    /** Counts are compared with a formula's, so they keep all their digits. */
    private static String leaves(double mean) {
        return mean < 100 ? Units.rounded(mean) : Units.count(Math.round(mean));
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2fx", ratio);
    }
}
