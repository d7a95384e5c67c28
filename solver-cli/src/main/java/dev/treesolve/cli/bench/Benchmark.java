package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Times algorithms. Runs are interleaved, so that a machine's changing mood favours none. */
public final class Benchmark {
    private static final int DEFAULT_RUNS = 5;
    private static final long DEFAULT_WARMUP_NANOS = 1_000_000_000;
    private static final int MAX_RUNS_TO_FIT = 2000;
    private static final long NANOS_TO_FIT = 3_000_000_000L;

    /** A row that seems slower than its baseline is timed again, at least so often and for so long, before it is failed. */
    private static final int LEAST_RETRIES = 2;

    private static final long NANOS_TO_RETRY = 4_000_000_000L;

    /**
     * What the user asked for. Whatever is null was left to the default, or to the baseline.
     *
     * @param concurrencies how many solves to keep going at once; with none, runs take turns
     * @param timeout for each solve
     */
    public record Settings(
            List<Algorithm> algorithms,
            List<Integer> concurrencies,
            @Nullable Long seed,
            @Nullable Integer runs,
            @Nullable Integer warmup,
            @Nullable Duration timeout) {}

    private final Settings settings;
    private final List<Solver> solvers;
    private final Baseline baseline;
    private final long defaultSeed;

    /** Shorter after the first tree, which did most of the compiling. */
    private long warmUpNanos = DEFAULT_WARMUP_NANOS;

    public Benchmark(Settings settings, List<Solver> solvers, Baseline baseline, long defaultSeed) {
        this.settings = settings;
        this.solvers = solvers;
        this.baseline = baseline;
        this.defaultSeed = defaultSeed;
    }

    /**
     * Times each workload of one source, and hands its report over, which may return false to end early.
     *
     * @param fitting asks for many runs by default, since an exponent needs a good mean of a widely varying cost
     */
    public boolean run(List<Workload> workloads, boolean fitting, Console console, Predicate<BenchReport> reports) {
        warmUpNanos = DEFAULT_WARMUP_NANOS;
        for (Workload workload : workloads) {
            BenchReport report;
            try (ProgressDisplay progress = console.progress()) {
                report = run(workload, fitting && settings.runs == null, progress);
            }
            if (!reports.test(report)) {
                return false;
            }
            warmUpNanos = DEFAULT_WARMUP_NANOS / 10;
        }
        return true;
    }

    private BenchReport run(Workload workload, boolean fitting, ProgressDisplay progress) {
        AtomicReference<@Nullable List<Value>> agreed = new AtomicReference<>();
        List<Lane> lanes = lanes(workload, agreed, progress);
        // Otherwise some timed run would pay for moving the stored tree to the old generation.
        System.gc();
        for (int lane = 0; lane < lanes.size(); lane++) {
            progress.show(new Progress("warming up", (double) lane / lanes.size(), lane));
            lanes.get(lane).warmUp(settings.warmup, warmUpNanos);
        }
        time(lanes, fitting, progress);
        lanes.forEach(lane -> retryWhileSlower(lane, progress));
        List<Value> values = agreed.get();
        return new BenchReport(
                workload,
                values == null || workload.positions() != null ? null : values.get(0),
                lanes.stream().map(lane -> lane.series).toList(),
                baseline,
                Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }

    private List<Lane> lanes(
            Workload workload, AtomicReference<@Nullable List<Value>> agreed, ProgressDisplay progress) {
        String positions =
                workload.positions() == null ? null : workload.positions().file();
        List<@Nullable Integer> concurrencies = new ArrayList<>(settings.concurrencies);
        if (concurrencies.isEmpty()) {
            concurrencies.add(null);
        }
        List<Lane> lanes = new ArrayList<>();
        for (Algorithm algorithm : settings.algorithms) {
            Trial trial = prepare(workload, algorithm, progress);
            Options options = timed(Options.DEFAULTS.withAlgorithm(algorithm));
            for (Integer concurrent : concurrencies) {
                for (Solver solver : solvers) {
                    RowKey key = new RowKey(
                            workload.source(), positions, algorithm.toString(), solver.threads(), concurrent);
                    long seed = settings.seed != null
                            ? settings.seed
                            : baseline.partnerOf(key).map(Baseline.Row::seed).orElse(defaultSeed);
                    lanes.add(new Lane(new Series(key, seed), solver, trial, options, agreed));
                }
            }
        }
        return lanes;
    }

    private @Nullable Trial prepare(Workload workload, Algorithm algorithm, ProgressDisplay progress) {
        Solver widest = Collections.max(solvers, Comparator.comparingInt(Solver::threads));
        int clients = settings.concurrencies.stream().reduce(1, Math::max);
        try {
            return Trial.prepare(workload, algorithm, clients, widest, timed(progress.options()));
        } catch (SolveTimeoutException timedOut) {
            return null;
        }
    }

    private void time(List<Lane> lanes, boolean fitting, ProgressDisplay progress) {
        long end = System.nanoTime() + NANOS_TO_FIT * lanes.size();
        for (List<Lane> due = lanes; !due.isEmpty(); ) {
            Series first = due.get(0).series;
            progress.show(new Progress("timing", (double) first.runs() / runsWanted(first, fitting), first.runs()));
            due.forEach(this::step);
            boolean goesOnFitting = fitting && System.nanoTime() - end < 0;
            due = due.stream()
                    .filter(lane ->
                            !lane.series.timedOut && lane.series.runs() < runsWanted(lane.series, goesOnFitting))
                    .toList();
        }
    }

    private void step(Lane lane) {
        Integer clients = lane.series.key.concurrent();
        if (clients == null) {
            lane.timeNextRun();
        } else {
            lane.timeTogether(clients, Objects.requireNonNullElse(settings.runs, DEFAULT_RUNS), settings.runs == null);
        }
    }

    /** The baseline's number of runs gives the baseline's seeds, and so the same work. */
    private int runsWanted(Series series, boolean fitting) {
        if (series.key.concurrent() != null) {
            return 1;
        }
        return settings.runs != null
                ? settings.runs
                : baseline.partnerOf(series.key)
                        .map(Baseline.Row::runs)
                        .orElse(fitting ? MAX_RUNS_TO_FIT : DEFAULT_RUNS);
    }

    /** A busy machine or an unfinished JIT only ever adds time, and passes. A real change stays, so the best try counts. */
    private void retryWhileSlower(Lane lane, ProgressDisplay progress) {
        long end = System.nanoTime() + NANOS_TO_RETRY;
        Series best = lane.series;
        for (int retries = 0; seemsSlower(lane.series); retries++) {
            best = lane.series.percentileSeconds(50) < best.percentileSeconds(50) ? lane.series : best;
            if (retries >= LEAST_RETRIES && System.nanoTime() - end >= 0) {
                lane.series = best;
                return;
            }
            lane.series = new Series(best.key, best.seed);
            time(List.of(lane), false, progress);
            if (lane.series.timedOut) {
                lane.series = best;
                return;
            }
        }
    }

    private boolean seemsSlower(Series row) {
        if (baseline.compare(row, null).verdict() == Comparison.Verdict.SLOWER) {
            row.shareOfACore = CpuClock.shareOfACore();
        }
        Comparison.Verdict verdict = baseline.compare(row, null).verdict();
        return verdict == Comparison.Verdict.SLOWER || verdict == Comparison.Verdict.TOO_NOISY;
    }

    private Options timed(Options options) {
        return settings.timeout == null ? options : options.withTimeout(settings.timeout);
    }
}
