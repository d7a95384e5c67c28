package dev.treesolve.cli;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Progress;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times algorithms. Runs are interleaved, so that a machine's changing mood favours none, and run r has seed + r. */
final class Benchmark {
    private static final int DEFAULT_RUNS = 5;
    private static final long DEFAULT_WARMUP_NANOS = 1_000_000_000;
    private static final long DEFAULT_CONCURRENT_NANOS = 2_000_000_000;

    final long seed;
    final @Nullable Integer concurrent;

    private final List<Algorithm> algorithms;
    private final @Nullable Integer runs;
    private final @Nullable Integer warmup;
    private final AtomicReference<@Nullable Value> agreedValue = new AtomicReference<>();

    Benchmark(
            List<Algorithm> algorithms,
            long seed,
            @Nullable Integer runs,
            @Nullable Integer warmup,
            @Nullable Integer concurrent) {
        this.algorithms = algorithms;
        this.seed = seed;
        this.runs = runs;
        this.warmup = warmup;
        this.concurrent = concurrent;
    }

    List<Series> run(Tree tree, List<Solver> solvers, ProgressDisplay progress) {
        agreedValue.set(null);
        Solver widest =
                solvers.stream().max(Comparator.comparingInt(Solver::threads)).orElseThrow();
        List<Series> rows = new ArrayList<>();
        for (Algorithm algorithm : algorithms) {
            Trial trial =
                    Trial.prepare(tree, algorithm, concurrent == null ? 1 : concurrent, widest, progress.options());
            solvers.forEach(solver -> rows.add(new Series(algorithm, solver, trial)));
        }
        // Otherwise some timed run would pay for moving the stored tree to the old generation.
        System.gc();
        for (int row = 0; row < rows.size(); row++) {
            progress.show(new Progress("warming up", (double) row / rows.size(), row));
            warmUp(rows.get(row));
        }
        int rounds = concurrent != null ? 1 : leastRuns();
        long total = (long) rounds * rows.size();
        for (long done = 0; done < total; done++) {
            progress.show(new Progress("timing", (double) done / total, done));
            measure(rows.get((int) (done % rows.size())), done / rows.size());
        }
        return rows;
    }

    String value() {
        return String.valueOf(agreedValue.get());
    }

    private int leastRuns() {
        return runs == null ? DEFAULT_RUNS : runs;
    }

    private void warmUp(Series row) {
        long end = System.nanoTime() + DEFAULT_WARMUP_NANOS;
        for (long run = 0; warmup == null ? System.nanoTime() - end < 0 : run < warmup; run++) {
            agree(row, row.trial.run(row.solver, 0, seed - 1 - run).value());
        }
    }

    private void measure(Series row, long run) {
        Machine.resetPeakHeap();
        if (concurrent == null) {
            row.wallSeconds += time(row, 0, run);
        } else {
            long start = System.nanoTime();
            timeTogether(row, concurrent);
            row.wallSeconds = (System.nanoTime() - start) / 1e9;
        }
        row.peakBytes = Math.max(row.peakBytes, Machine.peakHeap());
    }

    /** Each client starts a solve as soon as its last has ended, until they have done their runs between them. */
    private void timeTogether(Series row, int clients) {
        long wanted = (long) leastRuns() * clients;
        long end = System.nanoTime() + (runs == null ? DEFAULT_CONCURRENT_NANOS : 0);
        AtomicLong next = new AtomicLong();
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            CompletableFuture.allOf(IntStream.range(0, clients)
                            .mapToObj(client -> CompletableFuture.runAsync(
                                    () -> {
                                        for (long run = next.getAndIncrement();
                                                run < wanted || System.nanoTime() - end < 0;
                                                run = next.getAndIncrement()) {
                                            time(row, client, run);
                                        }
                                    },
                                    threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            threads.shutdown();
        }
    }

    private double time(Series row, int client, long run) {
        long start = System.nanoTime();
        Trial.Result result = row.trial.run(row.solver, client, seed + run);
        double seconds = (System.nanoTime() - start) / 1e9;
        agree(row, result.value());
        row.add(seconds, result.leavesRead());
        return seconds;
    }

    private void agree(Series row, Value value) {
        Value before = agreedValue.compareAndExchange(null, value);
        if (before != null && !before.equals(value)) {
            throw new IllegalStateException("two runs disagree: " + row.algorithm + " on " + row.solver.threads()
                    + " threads found " + value + ", and an earlier run " + before);
        }
    }
}
