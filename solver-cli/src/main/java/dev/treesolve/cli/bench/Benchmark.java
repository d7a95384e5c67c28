package dev.treesolve.cli.bench;

import dev.treesolve.Outputs;
import dev.treesolve.cli.bench.Comparison.Verdict;
import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.Csv;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Times each workload and prints its rows as they come. At the end it writes their files, and gives the exit status. */
public final class Benchmark {
    private final Settings settings;
    private final Console console;
    private final List<Report> reports = new ArrayList<>();
    private final Map<List<String>, CostCurve> curves = new LinkedHashMap<>();
    private final Set<Verdict> failures = EnumSet.noneOf(Verdict.class);

    public Benchmark(Settings settings, Console console) {
        this.settings = settings;
        this.console = console;
    }

    /** Checks and opens everything, then times it, and returns the exit status. */
    public int run(Inputs inputs, List<Solver> solvers, long seed, boolean isSeedGiven) throws IOException {
        settings.check(inputs, MappedList.of(solvers, Solver::threads));
        Map<String, Row> baseline = settings.baseline == null ? Map.of() : Baseline.read(settings.baseline);
        Set<String> warmFamilies = new HashSet<>();
        for (Workload workload : new Workloads(settings, inputs, console, solvers.get(0)).open()) {
            inputs.userCode.enter(workload.source());
            Timing timing = new Timing(workload, settings, baseline, solvers, seed, isSeedGiven, console.progress());
            print(workload, timing.time(warmFamilies.add(workload.family())));
            if (console.out.checkError()) {
                // Nobody reads the rest, and half a benchmark is not written to files.
                return ExitStatus.DONE;
            }
        }
        return finish(new LinkedHashSet<>(baseline.keySet()));
    }

    private void print(Workload workload, List<Series> table) {
        List<Report> rows = table.stream()
                .map(series -> Columns.of(workload, series, table))
                .toList();
        Report text = new Report()
                .say(workload.source() + ": " + solved(workload, rows.get(0)) + ", seed " + table.get(0).seed)
                .say(Machine.jvm() + ", " + Machine.cpu())
                .putTable("rows", rows);
        console.out.print(console.json || reports.isEmpty() ? "" : System.lineSeparator());
        (console.json ? rows : List.of(text)).forEach(console::print);
        for (Series series : table) {
            if (series.timedOut) {
                console.complain(series.plan.key().name() + ": timed out");
            }
            if (series.verdict != null && series.verdict != Verdict.OK) {
                failures.add(series.verdict);
                console.complain(series.plan.key().name() + ": " + series.verdict.complaint);
            }
        }
        for (Report report : rows) {
            Row row = new Row(report.fields());
            List<String> curve = List.of(workload.family(), row.method(true));
            curves.computeIfAbsent(curve, unseen -> new CostCurve(workload.family(), new ArrayList<>()))
                    .rows()
                    .add(row);
        }
        reports.addAll(rows);
    }

    /** Prints the exponents, writes the files, and returns the exit status. */
    private int finish(Set<String> awaited) throws IOException {
        List<Row> rows = MappedList.of(reports, report -> new Row(report.fields()));
        if (settings.fitsExponent()) {
            console.out.print(console.json ? "" : System.lineSeparator());
            curves.values().forEach(curve -> console.print(curve.report(settings.sweeps)));
        }
        rows.forEach(row -> awaited.remove(row.name()));
        awaited.forEach(name -> console.complain(name + ": is in the baseline, but has no partner in this run"));
        if (settings.csv != null) {
            write(settings.csv, Csv.of(reports));
        }
        if (settings.plot != null) {
            Plots plots = new Plots(settings.sources, rows);
            boolean isSwept = !settings.sweeps.isEmpty();
            write(
                    settings.plot,
                    isSwept ? plots.cost(curves.values()) : settings.variesLoad() ? plots.load() : plots.speedup());
        }
        if (failures.stream().anyMatch(Verdict::isRegression)) {
            return ExitStatus.REGRESSION;
        }
        if (rows.stream().anyMatch(row -> row.has("timedOut"))) {
            return ExitStatus.STOPPED;
        }
        return failures.isEmpty() && awaited.isEmpty() ? ExitStatus.DONE : ExitStatus.NOT_JUDGED;
    }

    private String solved(Workload workload, Report row) {
        if (workload.isList()) {
            String item = settings.batch ? "line" : "position";
            return Units.count(workload.subjects().size(), item, item + "s");
        }
        if (row.fields().get("value") instanceof Value value) {
            return "value " + value.toDisplayString();
        }
        return workload.trees() == null ? "value unknown" : "a tree for each run";
    }

    private void write(Path file, String content) throws IOException {
        Outputs.write(file, content.getBytes(StandardCharsets.UTF_8));
        if (!console.json) {
            console.print(new Report().say("Wrote " + file + "."));
        }
    }
}
