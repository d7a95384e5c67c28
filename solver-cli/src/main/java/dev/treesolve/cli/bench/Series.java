package dev.treesolve.cli.bench;

import dev.treesolve.cli.bench.Comparison.Verdict;
import dev.treesolve.cli.input.Deadline;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes and times the runs of one row, a turn at a time. Run r has the seed {@code seed} + r.
 *
 * <p>Threading: for one thread, which starts the clients of a concurrent row, and reads the figures afterwards.
 */
final class Series {
    /** The values of later trees are not compared, so that a long benchmark does not fill the heap. */
    private static final int TREES_COMPARED = 100_000;

    /**
     * How to make a row's runs.
     *
     * @param key the fields that name the row
     * @param partner its row in the baseline
     * @param solves gives a run's solves, by the index of its tree
     * @param agreed the values that each tree's first run found, in any row of the table
     */
    record Plan(
            Row key,
            Row partner,
            boolean hasTreePerRun,
            LongFunction<List<Solve>> solves,
            Solver solver,
            Options options,
            Map<Long, List<Value>> agreed) {}

    final Plan plan;
    final long seed;
    final Length length;

    final Sample seconds = new Sample();
    final Sample nanosPerLeaf = new Sample();
    final Sample leaves = new Sample();
    final Sample nodes = new Sample();
    final Sample values = new Sample();

    /** The seconds of each solve. A run of a batch has many. */
    final Sample latencies = new Sample();

    double cpuSeconds;
    long peakBytes;
    boolean timedOut;

    @Nullable
    Verdict verdict;

    /** The time of all turns, with the untimed work of making their trees. */
    private double spentNanos;

    private double wallSeconds;

    Series(Plan plan, long seed, Length length) {
        this.plan = plan;
        this.seed = seed;
        this.length = length;
    }

    double done() {
        return timedOut ? 1 : length.done((double) seconds.getN(), spentNanos);
    }

    double runsPerSecond() {
        return (double) seconds.getN() / (plan.key.has("concurrent") ? wallSeconds : seconds.getSum());
    }

    /** Makes one run, or if the row is concurrent, all of them. */
    void takeTurn() {
        long start = System.nanoTime();
        try {
            if (!plan.key.has("concurrent")) {
                List<Solve> solves = plan.solves.apply(treeOf(seconds.getN()));
                measure(() -> time(seconds.getN(), solves));
            } else {
                runClients((int) plan.key.whole("concurrent"), start);
            }
        } catch (SolveTimeoutException e) {
            timedOut = true;
        }
        spentNanos += (double) (System.nanoTime() - start);
    }

    /** Each client starts a run as soon as its last has ended, until the row is done or one of them fails. */
    private void runClients(int clients, long start) {
        AtomicLong next = new AtomicLong();
        CompletableFuture<Void> failed = new CompletableFuture<>();
        Runnable client = () -> {
            for (long run = next.getAndIncrement();
                    !failed.isDone() && length.done((double) run, (double) (System.nanoTime() - start)) < 1;
                    run = next.getAndIncrement()) {
                try {
                    time(run, plan.solves.apply(treeOf(run)));
                } catch (RuntimeException | Error failure) {
                    failed.completeExceptionally(failure);
                }
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            measure(() -> Stream.generate(() -> CompletableFuture.runAsync(client, threads))
                    .limit(clients)
                    .toList()
                    .forEach(CompletableFuture::join));
            failed.getNow(null);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            threads.shutdown();
        }
    }

    private void measure(Runnable runs) {
        Machine.resetPeakHeap();
        CpuClock cpu = new CpuClock();
        long start = System.nanoTime();
        runs.run();
        wallSeconds += (System.nanoTime() - start) / 1e9;
        cpuSeconds += cpu.seconds();
        peakBytes = Math.max(peakBytes, Machine.peakHeap());
    }

    private void time(long run, List<Solve> solves) {
        Deadline deadline = new Deadline(plan.options.timeout().orElse(null));
        double[] solveSeconds = new double[solves.size()];
        List<Solve.Work> results = new ArrayList<>();
        for (Solve solve : solves) {
            Options options = deadline.limit(plan.options.withSeed(seed + run));
            long start = System.nanoTime();
            Solve.Work result = solve.run(plan.solver, options);
            solveSeconds[results.size()] = (System.nanoTime() - start) / 1e9;
            results.add(result);
        }
        add(treeOf(run), solveSeconds, Solve.sum(results));
    }

    private synchronized void add(long tree, double[] solveSeconds, Solve.Work result) {
        List<Value> before = tree < TREES_COMPARED ? plan.agreed.putIfAbsent(tree, result.values()) : null;
        if (before != null && !before.equals(result.values())) {
            throw new IllegalStateException("two runs disagree: " + plan.key.name() + " found " + result.values()
                    + ", and an earlier run " + before);
        }
        double runSeconds = StatUtils.sum(solveSeconds);
        Arrays.stream(solveSeconds).forEach(latencies);
        seconds.accept(runSeconds);
        nanosPerLeaf.accept(1e9 * runSeconds / (double) Math.max(1, result.leavesRead()));
        leaves.accept((double) result.leavesRead());
        nodes.accept((double) result.nodes());
        values.accept(result.values().get(0).toDouble());
    }

    private long treeOf(long run) {
        return plan.hasTreePerRun ? run : 0;
    }
}
