package dev.treesolve.cli.bench;

import dev.treesolve.cli.bench.Comparison.Verdict;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.Report;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Value;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Times the rows of one workload. Their runs are interleaved, so that a change in the machine's load favours none.
 *
 * @param baseline the rows to judge them by, by their names
 * @param seed for a row that gets none from its partner there
 */
record Timing(
        Workload workload,
        Settings settings,
        Map<String, Row> baseline,
        List<Solver> solvers,
        long seed,
        boolean isSeedGiven,
        ProgressDisplay progress) {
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

    /** @param isFirst whether this is the first workload of its family, which must warm the JIT up */
    List<Series> time(boolean isFirst) {
        List<Series> table = plan();
        // Otherwise some timed run would pay for moving the stored tree to the old generation.
        System.gc();
        Length byDefault = isFirst ? FIRST_WARM_UP : LATER_WARM_UP;
        table.forEach(series -> warmUp(series, settings.warmup == null ? byDefault : Length.of(settings.warmup)));
        finish(table, "timing");
        return baseline.isEmpty() ? table : table.stream().map(this::judge).toList();
    }

    /** By default this goes on while the JIT is busy, as it is again when the engine has loaded its vector kernels. */
    private void warmUp(Series series, Length length) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime();
        boolean isWarm = false;
        while (!isWarm) {
            long millisCompiled = jit == null ? 0 : jit.getTotalCompilationTime();
            Series untimed = new Series(series.plan, series.seed + WARM_UP_SEED_OFFSET, length);
            finish(List.of(untimed), "warming up");
            series.timedOut = untimed.timedOut;
            isWarm = !length.equals(FIRST_WARM_UP)
                    || untimed.timedOut
                    || jit == null
                    || jit.getTotalCompilationTime() - millisCompiled < QUIET_JIT_MILLIS
                    || System.nanoTime() - start > LONGEST_WARM_UP_NANOS;
        }
    }

    /** A row takes its partner's seeds, trees and number of runs, unless the user gave them, and so does the same work. */
    private List<Series> plan() {
        List<@Nullable Integer> concurrencies =
                settings.concurrent == null ? Collections.singletonList(null) : new ArrayList<>(settings.concurrent);
        Map<Long, List<Value>> agreed = new ConcurrentHashMap<>();
        Options limited = settings.timeout == null ? Options.DEFAULTS : Options.DEFAULTS.withTimeout(settings.timeout);
        List<Series> table = new ArrayList<>();
        for (Algorithm algorithm :
                settings.algorithms.stream().map(workload::running).distinct().toList()) {
            Options options = limited.withAlgorithm(algorithm);
            LongFunction<List<Solve>> solves = prepare(options);
            for (Integer clients : concurrencies) {
                for (Solver solver : solvers) {
                    Row key = new Row(new Report()
                            .put("source", workload.source())
                            .put("positionsFile", settings.positions)
                            .put("algorithm", algorithm.toString())
                            .put("threads", solver.threads())
                            .put("concurrent", clients)
                            .fields());
                    Row partner = baseline.getOrDefault(key.name(), Row.NONE);
                    boolean isNew = partner.equals(Row.NONE);
                    boolean hasTreePerRun =
                            workload.trees() != null && (settings.trees != null || isNew || partner.has("trees"));
                    Series.Plan plan = new Series.Plan(key, partner, hasTreePerRun, solves, solver, options, agreed);
                    table.add(new Series(
                            plan, isSeedGiven || isNew ? seed : partner.whole("seed"), length(clients, partner)));
                }
            }
        }
        return table;
    }

    /** The source's own tree is prepared once, for all rows of an algorithm. Any other is prepared for its one run. */
    private LongFunction<List<Solve>> prepare(Options options) {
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

    private Length length(@Nullable Integer concurrent, Row partner) {
        long clients = Objects.requireNonNullElse(concurrent, 1);
        long given = settings.trees != null ? settings.trees : settings.runs != null ? settings.runs * clients : 0;
        if (settings.duration != null) {
            return new Length(clients, given > 0 ? given : Long.MAX_VALUE, settings.duration);
        }
        if (given > 0) {
            return Length.of(given);
        }
        if (concurrent != null) {
            return Length.atLeast(DEFAULT_RUNS * clients, DEFAULT_CONCURRENT_TIME);
        }
        return partner.has("runs")
                ? Length.of(partner.whole("runs"))
                : settings.fitsExponent() ? TO_FIT : Length.of(DEFAULT_RUNS);
    }

    private void finish(List<Series> table, String stage) {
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
    private Series judge(Series first) {
        long start = System.nanoTime();
        Series best = first;
        Series latest = first;
        for (int retries = 0; ; retries++) {
            latest.verdict =
                    verdictOf(new Row(Columns.of(workload, latest, List.of()).fields()), first.plan.partner());
            if (latest.verdict != Verdict.SLOWER && latest.verdict != Verdict.TOO_NOISY) {
                return latest.timedOut ? best : latest;
            }
            best = latest.seconds.getMedian() < best.seconds.getMedian() ? latest : best;
            if (RETRIES.done(retries, (double) (System.nanoTime() - start)) >= 1) {
                return best;
            }
            latest = new Series(first.plan, first.seed, first.length);
            finish(List.of(latest), "timing again");
        }
    }

    /** Looks at the machine's load only if the row seems slower, since that takes time. */
    private Verdict verdictOf(Row now, Row before) {
        Verdict ifIdle =
                before.equals(Row.NONE) ? Verdict.NO_PARTNER : Comparison.judge(now, before, settings.slowing, 1);
        return ifIdle == Verdict.SLOWER
                ? Comparison.judge(now, before, settings.slowing, CpuClock.shareOfACore())
                : ifIdle;
    }
}
