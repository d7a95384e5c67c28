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
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Prints the rows as they come, and at the end writes their files and gives the exit status. */
final class Results {
    private final Settings settings;
    private final Baseline baseline;
    private final Console console;
    private final List<Report> reports = new ArrayList<>();
    private final Map<List<String>, CostCurve> curves = new LinkedHashMap<>();
    private final Set<Verdict> failures = EnumSet.noneOf(Verdict.class);

    Results(Settings settings, Baseline baseline, Console console) {
        this.settings = settings;
        this.baseline = baseline;
        this.console = console;
    }

    /** Refuses now, and not after the timing, a file that cannot be written or would replace an input. */
    void checkFiles(Inputs inputs, List<Integer> threads) throws IOException {
        Path plot = settings.plot;
        if (plot != null) {
            Settings.refuseIf(
                    !plot.toString().toLowerCase(Locale.ROOT).endsWith(".svg"),
                    plot + ": --plot draws SVG, so the name must end in .svg");
            Settings.refuseIf(
                    settings.sweeps.isEmpty()
                            && !variesLoad()
                            && Set.copyOf(threads).size() < 2,
                    "--plot needs a --sweep, several thread counts such as --threads 1,2, or --concurrent 1,4");
            Settings.refuseIf(
                    settings.csv != null && placeOf(plot).equals(placeOf(settings.csv)),
                    plot + ": --csv and --plot need a file each");
        }
        List<String> read = new ArrayList<>(settings.sources);
        Stream.of(settings.positions, baseline.file)
                .filter(Objects::nonNull)
                .forEach(file -> read.add(file.toString()));
        for (Path output :
                Stream.of(plot, settings.csv).filter(Objects::nonNull).toList()) {
            for (String input : read) {
                inputs.protect(input, output);
            }
            Outputs.folderOf(output);
        }
    }

    /** Prints the rows of one workload, and returns whether anybody still reads them. */
    boolean print(Workload workload, List<Series> table) {
        List<Report> printed = table.stream()
                .map(series -> Columns.of(workload, series, table))
                .toList();
        if (console.json) {
            printed.forEach(console::print);
        } else {
            console.out.print(reports.isEmpty() ? "" : System.lineSeparator());
            console.out.println(Units.printable(workload.source()) + ": " + solved(workload, printed.get(0)) + ", seed "
                    + table.get(0).seed);
            console.out.println(Machine.jvm() + ", " + Machine.cpu() + System.lineSeparator());
            Report.printTable(console.out, printed);
        }
        for (Series series : table) {
            if (series.timedOut) {
                console.complain(series.plan.key() + ": timed out");
            }
            if (series.comparison != null && series.comparison.verdict() != Verdict.OK) {
                failures.add(series.comparison.verdict());
                console.complain(series.plan.key() + ": " + series.comparison.verdict().complaint);
            }
        }
        for (Report report : printed) {
            Row row = new Row(report.fields());
            curves.computeIfAbsent(
                            List.of(workload.family(), row.key().method(true)),
                            key -> new CostCurve(workload.family(), new ArrayList<>()))
                    .rows()
                    .add(row);
        }
        reports.addAll(printed);
        return !console.out.checkError();
    }

    /** Prints the exponents, writes the files, and returns the exit status. */
    int finish() throws IOException {
        List<Row> rows = MappedList.of(reports, report -> new Row(report.fields()));
        if (settings.fitsExponent()) {
            console.out.print(console.json ? "" : System.lineSeparator());
            curves.values().forEach(curve -> console.print(curve.report(settings.sweeps)));
        }
        Set<RowKey> notRun = new LinkedHashSet<>(baseline.rows.keySet());
        rows.forEach(row -> notRun.remove(row.key()));
        notRun.forEach(key -> console.complain(key + ": is in the baseline, but has no partner in this run"));
        if (settings.csv != null) {
            write(settings.csv, Csv.of(reports));
        }
        if (settings.plot != null) {
            Plots plots = new Plots(settings.sources, rows);
            write(
                    settings.plot,
                    !settings.sweeps.isEmpty()
                            ? plots.cost(curves.values())
                            : variesLoad() ? plots.load() : plots.speedup());
        }
        if (failures.stream().anyMatch(Verdict::isRegression)) {
            return ExitStatus.REGRESSION;
        }
        if (rows.stream().anyMatch(row -> row.has("timedOut"))) {
            return ExitStatus.STOPPED;
        }
        return failures.isEmpty() && notRun.isEmpty() ? ExitStatus.DONE : ExitStatus.NOT_JUDGED;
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

    private boolean variesLoad() {
        return settings.concurrent != null && Set.copyOf(settings.concurrent).size() > 1;
    }

    private void write(Path file, String content) throws IOException {
        Outputs.write(file, content.getBytes(StandardCharsets.UTF_8));
        if (!console.json) {
            console.out.println("Wrote " + Units.printable(file.toString()) + ".");
        }
    }

    /** Returns where a write to a file lands, through any links. */
    private static Path placeOf(Path file) throws IOException {
        Path named = Files.isSymbolicLink(file) ? Files.readSymbolicLink(file) : file;
        return Outputs.folderOf(file)
                .toRealPath()
                .resolve((Files.exists(file) ? file.toRealPath() : named).getFileName());
    }
}
