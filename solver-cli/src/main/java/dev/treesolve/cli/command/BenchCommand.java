package dev.treesolve.cli.command;

import dev.treesolve.cli.bench.Baseline;
import dev.treesolve.cli.bench.BenchReport;
import dev.treesolve.cli.bench.Benchmark;
import dev.treesolve.cli.bench.CostCurve;
import dev.treesolve.cli.bench.Plots;
import dev.treesolve.cli.bench.Sweep;
import dev.treesolve.cli.bench.Workload;
import dev.treesolve.cli.bench.Workloads;
import dev.treesolve.cli.report.Csv;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Units;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Time algorithms and thread counts side by side, or against an earlier run.")
final class BenchCommand extends Subcommand {
    private static final int MAX_CONCURRENT = 10_000;
    private static final double DEFAULT_TOLERANCE = 0.1;

    @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "One or more of those below.")
    private List<String> sources = List.of();

    @Option(
            names = "--algorithm",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "Any of auto (the default), retrograde, randomized and alpha-beta.")
    private @Nullable List<Algorithm> algorithms;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Timed runs of each (default: 5; with --concurrent, two seconds' worth).")
    private @Nullable Integer runs;

    @Option(
            names = "--warmup",
            paramLabel = "N",
            description = "Untimed runs of each, first (default: a second's worth).")
    private @Nullable Integer warmup;

    @Option(
            names = "--concurrent",
            paramLabel = "N,M",
            split = ",",
            hideParamSyntax = true,
            description = "Keep so many solves going on one solver, and report throughput and latency.")
    private @Nullable List<Integer> concurrent;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Give up on a row if one of its runs takes so long.")
    private @Nullable Duration timeout;

    @Option(
            names = "--positions",
            paramLabel = "FILE|-",
            description = "Make each run solve this list of a game's positions.")
    private @Nullable String positions;

    @Option(
            names = "--sweep",
            paramLabel = "KEY=A,B",
            description = "Repeat for each value of a source's key. Over depth, fit the exponent of the cost.")
    private @Nullable String sweep;

    @Option(
            names = "--plot",
            paramLabel = "FILE",
            description = "Draw an .svg chart: cost against size in a sweep, or else speed-up against threads.")
    private @Nullable Path plot;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the rows for a spreadsheet.")
    private @Nullable Path csv;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Compare with an earlier --json, and fail if a row is worse, or cannot be judged.")
    private @Nullable Path baselineFile;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "How much slower a row may be, beyond the noise (default: 10%%).")
    private @Nullable String tolerance;

    @Option(
            names = "--judge",
            paramLabel = "time|leaves",
            description =
                    "What a --baseline judges: time and leaves (the default), or only leaves, as across machines.")
    private @Nullable String judge;

    private final List<BenchReport> reports = new ArrayList<>();
    private final List<CostCurve> curves = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Benchmark.Settings settings = settings();
        checkOutputs();
        Baseline baseline = baseline();
        List<Solver> solvers = new ArrayList<>();
        try {
            solvers().threadCounts().forEach(threads -> solvers.add(solvers().create(threads)));
            Sweep swept = sweep == null ? null : Sweep.parse(sweep);
            Map<String, List<Workload>> workloads = open(swept, solvers.get(0));
            Benchmark benchmark =
                    new Benchmark(settings, solvers, baseline, solvers().seedOrFresh());
            for (Map.Entry<String, List<Workload>> source : workloads.entrySet()) {
                if (!time(benchmark, source.getKey(), source.getValue(), swept != null && swept.isOverDepth())) {
                    // Nobody reads the rest, and half a benchmark is not written to files.
                    return ExitStatus.DONE;
                }
            }
        } finally {
            solvers.forEach(Solver::close);
        }
        List<String> notRun = baseline.unpaired(reports);
        notRun.forEach(row -> console().complain(row + ": is in the baseline, but has no partner in this run"));
        write(
                csv,
                () -> Csv.of(reports.stream()
                        .flatMap(report -> report.json().stream())
                        .toList()));
        write(plot, () -> sweep == null ? Plots.speedup(sources, reports) : Plots.cost(sources, curves));
        if (reports.stream().anyMatch(BenchReport::hasRegression)) {
            return ExitStatus.REGRESSION;
        }
        if (reports.stream().anyMatch(BenchReport::hasTimeout)) {
            return ExitStatus.STOPPED;
        }
        return notRun.isEmpty() && reports.stream().allMatch(BenchReport::passes)
                ? ExitStatus.DONE
                : ExitStatus.NOT_JUDGED;
    }

    private Map<String, List<Workload>> open(@Nullable Sweep swept, Solver solver) throws IOException {
        Workloads opener = new Workloads(inputs(), console(), timeout, positions);
        Map<String, List<Workload>> workloads = new LinkedHashMap<>();
        for (String source : sources.stream().distinct().toList()) {
            List<Workload> opened = swept == null ? List.of(opener.open(source)) : opener.sweep(source, swept, solver);
            if (plot != null
                    && swept != null
                    && opened.stream()
                                    .mapToDouble(Workload::leaves)
                                    .filter(size -> size > 0)
                                    .distinct()
                                    .count()
                            < 2) {
                throw new InvalidInputException(
                        "--plot draws cost against size, but this sweep has only one size of tree that is known");
            }
            workloads.put(source, opened);
        }
        return workloads;
    }

    /** Times and prints one source, and returns whether anybody still reads the output. */
    private boolean time(Benchmark benchmark, String source, List<Workload> workloads, boolean fitting)
            throws IOException {
        inputs().userCode.enter(source);
        int first = reports.size();
        boolean isRead = benchmark.run(workloads, fitting, console(), report -> {
            console().out.print(reports.isEmpty() || console().json ? "" : System.lineSeparator());
            reports.add(report);
            report.print(console());
            return !console().out.checkError();
        });
        if (isRead && sweep != null) {
            List<CostCurve> own = CostCurve.of(source, reports.subList(first, reports.size()));
            curves.addAll(own);
            if (fitting) {
                console().out.print(console().json ? "" : System.lineSeparator());
                own.forEach(curve -> curve.printExponent(console()));
            }
        }
        return isRead;
    }

    private void write(@Nullable Path file, Supplier<String> content) throws IOException {
        if (file != null) {
            byte[] bytes = content.get().getBytes(StandardCharsets.UTF_8);
            AtomicFile.write(file, channel -> Channels.newOutputStream(channel).write(bytes));
            if (!console().json) {
                console().out.println("Wrote " + Units.printable(file.toString()) + ".");
            }
        }
    }

    private Benchmark.Settings settings() {
        requireRange("--runs", runs, 1, Integer.MAX_VALUE);
        requireRange("--warmup", warmup, 0, Integer.MAX_VALUE);
        if (algorithms != null && algorithms.isEmpty()) {
            throw new InvalidInputException("--algorithm needs a name");
        }
        if (concurrent != null && concurrent.isEmpty()) {
            throw new InvalidInputException("--concurrent needs a number");
        }
        List<Integer> concurrencies = Objects.requireNonNullElse(concurrent, List.of());
        concurrencies.forEach(clients -> requireRange("--concurrent", clients, 1, MAX_CONCURRENT));
        return new Benchmark.Settings(
                algorithms == null ? List.of(Algorithm.AUTO) : algorithms,
                concurrencies,
                solvers().seed,
                runs,
                warmup,
                timeout);
    }

    private Baseline baseline() throws IOException {
        if (judge != null && !judge.matches("time|leaves")) {
            throw new InvalidInputException("--judge takes time or leaves, not '" + judge + "'");
        }
        if (baselineFile == null) {
            if (tolerance != null || judge != null) {
                throw new InvalidInputException((judge != null ? "--judge" : "--tolerance") + " needs a --baseline");
            }
            return Baseline.NONE;
        }
        double share = tolerance == null ? DEFAULT_TOLERANCE : Units.parseShare(tolerance);
        return Baseline.read(baselineFile, "leaves".equals(judge) ? null : Double.valueOf(share));
    }

    private void checkOutputs() throws IOException {
        if (plot != null && !plot.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw new InvalidInputException(plot + ": --plot draws SVG, so the name must end in .svg");
        }
        if (plot != null
                && sweep == null
                && solvers().threadCounts().stream().distinct().count() < 2) {
            throw new InvalidInputException("--plot needs a --sweep, or several thread counts such as --threads 1,2");
        }
        if (plot != null && csv != null && placeOf(plot).equals(placeOf(csv))) {
            throw new InvalidInputException(plot + ": --csv and --plot need a file each");
        }
        List<String> inputs = new ArrayList<>(sources);
        Stream.of(positions, baselineFile)
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .forEach(inputs::add);
        for (Path output : Stream.of(plot, csv).filter(Objects::nonNull).toList()) {
            for (String input : inputs) {
                inputs().protect(input, output);
            }
            AtomicFile.folderOf(output);
        }
    }

    /** Returns where a write to a file lands, through any links. */
    private static Path placeOf(Path file) throws IOException {
        Path named = Files.isSymbolicLink(file) ? Files.readSymbolicLink(file) : file;
        return AtomicFile.folderOf(file)
                .toRealPath()
                .resolve((Files.exists(file) ? file.toRealPath() : named).getFileName());
    }

    private static void requireRange(String option, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new InvalidInputException(option + " must be "
                    + (value < least ? "at least " + least : "at most " + most) + ", not " + value);
        }
    }
}
