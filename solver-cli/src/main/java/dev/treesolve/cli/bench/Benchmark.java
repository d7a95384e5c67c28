package dev.treesolve.cli.bench;

import dev.treesolve.cli.bench.Comparison.Verdict;
import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Times workloads. The runs of a workload's rows are interleaved, so that a change in the machine's load favours none. */
public final class Benchmark {
    private static final int DEFAULT_RUNS = 5;
    private static final Duration DEFAULT_CONCURRENT_TIME = Duration.ofSeconds(2);
    private static final Length FIRST_WARM_UP = Length.atLeast(1, Duration.ofSeconds(1));

    private static final long QUIET_JIT_MILLIS = 100;
    private static final long LONGEST_WARM_UP_NANOS = 3_500_000_000L;

    /** The first tree of a sweep has done most of the compiling. */
    private static final Length LATER_WARM_UP = Length.atLeast(1, Duration.ofMillis(100));

    /** An exponent needs a good mean of a cost that varies widely. */
    private static final Length TO_FIT = new Length(DEFAULT_RUNS, 2000, Duration.ofSeconds(3));

    /** How often a row that seems slower than its baseline is timed again, before it is failed. */
    private static final Length RETRIES = Length.atLeast(2, Duration.ofSeconds(4));

    /** Keeps the warm-up's searches from rehearsing the timed ones. */
    private static final long WARM_UP_SEED_OFFSET = 1L << 40;

    private final Settings settings;
    private final Baseline baseline;
    private final List<Solver> solvers;
    private final ToLongFunction<Optional<Row>> seedByPartner;

    /** @param freshSeed for a row that gets a seed neither from the user nor from the baseline */
    public Benchmark(Settings settings, Baseline baseline, List<Solver> solvers, @Nullable Long seed, long freshSeed) {
        this.settings = settings;
        this.baseline = baseline;
        this.solvers = solvers;
        this.seedByPartner = partner ->
                seed != null ? seed : partner.map(row -> row.whole("seed")).orElse(freshSeed);
    }

    /** Checks and opens everything, then times it, and returns the exit status. */
    public int run(Inputs inputs, Console console) throws IOException {
        settings.check();
        Results results = new Results(settings, baseline, console);
        results.checkFiles(inputs, MappedList.of(solvers, Solver::threads));
        baseline.read();
        Set<String> warmFamilies = new HashSet<>();
        for (Workload workload : new Workloads(settings, inputs, console, solvers.get(0)).open()) {
            inputs.userCode.enter(workload.source());
            Length warmUp = warmFamilies.add(workload.family()) ? FIRST_WARM_UP : LATER_WARM_UP;
            List<Series> table;
            try (ProgressDisplay progress = console.progress()) {
                table = time(workload, settings.warmup == null ? warmUp : Length.of(settings.warmup), progress);
            }
            if (!results.print(workload, table)) {
                // Nobody reads the rest, and half a benchmark is not written to files.
                return ExitStatus.DONE;
            }
        }
        return results.finish();
    }

    private List<Series> time(Workload workload, Length warmUp, ProgressDisplay progress) {
        List<Series> table = plan(workload, progress);
        // Otherwise some timed run would pay for moving the stored tree to the old generation.
        System.gc();
        for (Series series : table) {
            warmUp(series, warmUp, progress);
        }
        finish(table, "timing", progress);
        return baseline.file == null
                ? table
                : table.stream()
                        .map(series -> judge(workload, series, progress))
                        .toList();
    }

    /** By default this goes on while the JIT is busy, as it is again when the engine has loaded its vector kernels. */
    private void warmUp(Series series, Length length, ProgressDisplay progress) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime();
        boolean isWarm = false;
        while (!isWarm) {
            long millisCompiled = jit == null ? 0 : jit.getTotalCompilationTime();
            Series untimed = new Series(series.plan, series.seed + WARM_UP_SEED_OFFSET, length);
            finish(List.of(untimed), "warming up", progress);
            series.timedOut = untimed.timedOut;
            isWarm = !length.equals(FIRST_WARM_UP)
                    || untimed.timedOut
                    || jit == null
                    || jit.getTotalCompilationTime() - millisCompiled < QUIET_JIT_MILLIS
                    || System.nanoTime() - start > LONGEST_WARM_UP_NANOS;
        }
    }

    /** A row takes its partner's seeds, trees and number of runs, unless the user gave them, and so does the same work. */
    private List<Series> plan(Workload workload, ProgressDisplay progress) {
        List<@Nullable Integer> concurrencies =
                settings.concurrent == null ? Collections.singletonList(null) : new ArrayList<>(settings.concurrent);
        Map<Long, List<Value>> agreed = new ConcurrentHashMap<>();
        Options limited = settings.timeout == null ? Options.DEFAULTS : Options.DEFAULTS.withTimeout(settings.timeout);
        List<Series> table = new ArrayList<>();
        for (Algorithm algorithm : settings.algorithms) {
            Options options = limited.withAlgorithm(algorithm);
            LongFunction<List<Solve>> solves = prepare(workload, options, progress);
            for (Integer clients : concurrencies) {
                for (Solver solver : solvers) {
                    RowKey key = new RowKey(
                            workload.source(), settings.positions, algorithm.toString(), solver.threads(), clients);
                    Optional<Row> partner = baseline.partnerOf(key);
                    boolean hasTreePerRun = workload.trees() != null
                            && (settings.trees != null
                                    || partner.map(row -> row.has("trees")).orElse(true));
                    Series.Plan plan = new Series.Plan(key, hasTreePerRun, solves, solver, options, agreed);
                    table.add(new Series(plan, seedByPartner.applyAsLong(partner), length(clients, partner)));
                }
            }
        }
        return table;
    }

    /** The source's own tree is prepared once, for all rows of an algorithm. Any other is prepared for its one run. */
    private LongFunction<List<Solve>> prepare(Workload workload, Options options, ProgressDisplay progress) {
        if (settings.positions != null) {
            return tree -> List.of(Solve.ofPositions(workload.subjects()));
        }
        Solver widest = Collections.max(solvers, Comparator.comparingInt(Solver::threads));
        int atOnce = settings.concurrent == null ? 1 : Collections.max(settings.concurrent);
        try {
            Options shown = options.withListener(progress::show);
            List<Solve> own = workload.subjects().stream()
                    .map(subject -> Solve.of(subject, atOnce, widest, shown))
                    .toList();
            LongFunction<Subject> trees = workload.trees();
            return tree -> trees == null || tree == 0 ? own : List.of(Solve.of(trees.apply(tree), 1, widest, options));
        } catch (SolveTimeoutException timeout) {
            return tree -> {
                throw timeout;
            };
        }
    }

    private Length length(@Nullable Integer concurrent, Optional<Row> partner) {
        long clients = Objects.requireNonNullElse(concurrent, 1);
        Optional<Long> given = Optional.ofNullable(settings.trees)
                .map(Long::valueOf)
                .or(() -> Optional.ofNullable(settings.runs).map(runs -> runs * clients));
        if (settings.duration != null) {
            return new Length(clients, given.orElse(Long.MAX_VALUE), settings.duration);
        }
        if (concurrent != null) {
            return given.map(Length::of).orElse(Length.atLeast(DEFAULT_RUNS * clients, DEFAULT_CONCURRENT_TIME));
        }
        return given.or(() -> partner.map(row -> row.whole("runs")))
                .map(Length::of)
                .orElse(settings.fitsExponent() ? TO_FIT : Length.of(DEFAULT_RUNS));
    }

    private static void finish(List<Series> table, String stage, ProgressDisplay progress) {
        List<Series> due = new ArrayList<>(table);
        due.removeIf(series -> series.done() >= 1);
        while (!due.isEmpty()) {
            progress.show(
                    new Progress(stage, due.get(0).done(), due.get(0).seconds.getN()));
            due.forEach(Series::takeTurn);
            due.removeIf(series -> series.done() >= 1);
        }
    }

    /** A busy machine or an unfinished JIT only ever adds time, and passes. A real change stays, so the best try counts. */
    private Series judge(Workload workload, Series first, ProgressDisplay progress) {
        long start = System.nanoTime();
        Series best = first;
        Series latest = first;
        for (int retries = 0; ; retries++) {
            latest.comparison = baseline.compare(
                    new Row(Columns.of(workload, latest, List.of()).fields()));
            if (latest.comparison.verdict() != Verdict.SLOWER && latest.comparison.verdict() != Verdict.TOO_NOISY) {
                return latest.timedOut ? best : latest;
            }
            best = latest.seconds.getMedian() < best.seconds.getMedian() ? latest : best;
            if (RETRIES.done(retries, (double) (System.nanoTime() - start)) >= 1) {
                return best;
            }
            latest = new Series(first.plan, first.seed, first.length);
            finish(List.of(latest), "timing again", progress);
        }
    }
}
