package dev.treesolve.cli.bench;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The charts that {@code bench --plot} draws. A line is named for its source too, if there are several. */
record Plots(List<String> sources, List<Row> rows) {
    /** log 3 / log 4: Snir's bound on randomized search of a binary tree. */
    private static final double SNIR_EXPONENT = Math.log(3) / Math.log(4);

    String cost(Collection<CostCurve> curves) {
        Chart chart = new Chart("Cost of solving " + title(), "leaves in the tree, n", "mean leaves read", true);
        boolean hasFamilies = curves.stream().map(CostCurve::family).distinct().count() > 1;
        for (CostCurve curve : curves) {
            String name = (hasFamilies ? curve.family() + ", " : "")
                    + curve.rows().get(0).method(true)
                    + curve.fit().map(fit -> ": " + fit).orElse("");
            curve.points().forEach(point -> chart.add(name, point));
        }
        chart.addReference("n", all("leaves"), size -> size);
        chart.addReference("n^0.793", all("leaves"), size -> Math.pow(size, SNIR_EXPONENT));
        return Chart.svg(chart);
    }

    String speedup() {
        Chart chart = new Chart("Speed-up on " + title(), "threads", "speed-up", false);
        add(chart, row -> row.method(false), "threads", "speedup", 1);
        chart.addReference("ideal", all("threads"), count -> count / Collections.min(all("threads")));
        return Chart.svg(chart);
    }

    String load() {
        Chart throughput = new Chart("Throughput on " + title(), "solves at once", "solves a second", false);
        add(throughput, Row::solver, "concurrent", "solvesPerSecond", 1);
        Chart latency = new Chart("Latency on " + title(), "solves at once", "milliseconds a solve", false);
        add(latency, row -> row.solver() + ", p50", "concurrent", "p50Seconds", 1000);
        add(latency, row -> row.solver() + ", p99", "concurrent", "p99Seconds", 1000);
        return Chart.svg(throughput, latency);
    }

    private void add(Chart chart, Function<Row, String> lineName, String xKey, String yKey, double yFactor) {
        for (Row row : rows) {
            String name = (sources.size() > 1 ? row.text("source") + ", " : "") + lineName.apply(row);
            if (row.has(yKey)) {
                chart.add(name, new Chart.Point(row.number(xKey), yFactor * row.number(yKey), 0));
            }
        }
    }

    private List<Double> all(String key) {
        return rows.stream()
                .filter(row -> row.has(key))
                .map(row -> row.number(key))
                .toList();
    }

    private String title() {
        return String.join(" and ", sources);
    }
}
