package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Report;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.stat.regression.SimpleRegression;

/** The rows of a sweep that differ only in the size of their tree: the leaves that one method reads, against that size. */
record CostCurve(String family, List<Row> rows) {
    /** An exponent, and half the width of its 95% confidence interval. */
    record Fit(double exponent, double ci95) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "n^%.3f", exponent)
                    + (Double.isNaN(ci95) ? "" : String.format(Locale.ROOT, " ± %.3f", ci95));
        }
    }

    /** A row that timed out, or whose tree has no known size, gives no point. */
    List<Chart.Point> points() {
        return rows.stream()
                .filter(row -> row.has("leaves") && row.has("meanLeavesRead"))
                .map(row ->
                        new Chart.Point(row.number("leaves"), row.number("meanLeavesRead"), row.number("leavesCi95")))
                .toList();
    }

    /**
     * Returns the least-squares line's slope on log axes, unless the trees are all of one size. Its interval is the wider
     * of two: what the scatter about the line gives, and what the means' own intervals add up to. A few points can lie on
     * a line by chance, and exact means can lie on a curve.
     */
    Optional<Fit> fit() {
        List<Chart.Point> points = points();
        SimpleRegression line = new SimpleRegression();
        points.forEach(point -> line.addData(Math.log(point.x()), Math.log(point.y())));
        if (!Double.isFinite(line.getSlope())) {
            return Optional.empty();
        }
        double middle =
                points.stream().mapToDouble(point -> Math.log(point.x())).sum() / points.size();
        double ofMeans = 0;
        for (Chart.Point point : points) {
            double weight = (Math.log(point.x()) - middle) / line.getXSumSquares();
            ofMeans = Math.hypot(ofMeans, weight * point.error() / point.y());
        }
        // Single runs and exact counts have no interval of their own, and two points have no scatter.
        double ci95 = DoubleStream.of(ofMeans > 0 ? ofMeans : Double.NaN, line.getSlopeConfidenceInterval())
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
        return Optional.of(new Fit(line.getSlope(), ci95));
    }

    /** Returns the exponent's row, which repeats the values of the other swept keys. */
    Report report(List<Sweep> sweeps) {
        Report report = new Report().put("source", family);
        Stream.concat(
                        Stream.of("algorithm", "threads", "concurrent"),
                        sweeps.stream().map(Sweep::fieldName))
                .filter(name -> !name.equals("depth"))
                .forEach(name -> report.put(
                        name, Optional.ofNullable(rows.get(0).fields().get(name))));
        Row key = rows.get(0);
        Optional<Fit> fit = fit();
        fit.ifPresent(known -> report.say(family + ": " + key.method(true) + " reads about " + known
                + " of a tree's n leaves" + (key.whole("threads") > 1 ? ", speculative work included." : ".")));
        return report.put("exponent", fit.map(Fit::exponent).orElse(null))
                .put("exponentCi95", fit.map(Fit::ci95).filter(Double::isFinite).orElse(null));
    }
}
