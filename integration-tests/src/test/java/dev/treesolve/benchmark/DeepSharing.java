package dev.treesolve.benchmark;

import dev.treesolve.benchmark.DeepShapes.Binomial;
import dev.treesolve.benchmark.DeepShapes.Comb;
import dev.treesolve.benchmark.DeepShapes.CountingThread;
import dev.treesolve.benchmark.DeepShapes.Stem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;

/** Two threads against one, on {@link DeepShapes}. This needs two free cores. */
public final class DeepSharing {
    private static final int ROUNDS = 3;

    /** @param cpuNanos that of the pool's threads */
    private record Run(double busiestShare, double cpuNanos, double elapsedNanos) {}

    private DeepSharing() {}

    /** Runs the rows whose names contain the argument. */
    public static void main(String... args) {
        String only = args.length == 0 ? "" : args[0];
        Measure.print("%-44s %10s %8s %6s %9s", "two threads against one", "one (ms)", "busier", "CPU", "speed-up");
        rows(only, "stem of 600", new Stem(600, 24));
        rows(only, "stem of 1,000,000", new Stem(1_000_000, 26));
        rows(only, "comb, spine first", new Comb(5000, 12, 0));
        rows(only, "comb, tooth first", new Comb(5000, 12, 1));
        rows(only, "fine comb, spine first", new Comb(40_000, 9, 0));
        rows(only, "fine comb, tooth first", new Comb(40_000, 9, 1));
        // The benchmark's parameters, with the first seeds that give about as many nodes.
        rows(only, "like T3", new Binomial(8, 0.124875, 23));
        rows(only, "like T3L", new Binomial(5, 0.200014, 18));
    }

    private static void rows(String only, String shape, Tree tree) {
        for (Algorithm algorithm : List.of(Algorithm.RETROGRADE, Algorithm.AUTO, Algorithm.ALPHA_BETA)) {
            String name = shape + ", " + algorithm;
            if (name.matches(".*(" + only + ").*")) {
                row(name, tree, Options.DEFAULTS.withAlgorithm(algorithm).withSeed(1));
            }
        }
    }

    private static void row(String name, Tree tree, Options options) {
        // The first run warms the JIT up.
        run(tree, options, 2);
        List<Run> one = new ArrayList<>();
        List<Run> two = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            one.add(run(tree, options, 1));
            two.add(run(tree, options, 2));
        }
        Measure.print(
                "%-44s %10.0f %7.0f%% %5.2fx %8.2fx",
                name,
                median(one, Run::elapsedNanos) / 1e6,
                100 * median(two, Run::busiestShare),
                median(two, Run::cpuNanos) / median(one, Run::cpuNanos),
                median(one, Run::elapsedNanos) / median(two, Run::elapsedNanos));
    }

    private static Run run(Tree tree, Options options, int size) {
        List<CountingThread> threads = new CopyOnWriteArrayList<>();
        ForkJoinPool pool = new ForkJoinPool(size, owner -> new CountingThread(owner, threads), null, false);
        try (Solver solver = Solver.builder().pool(pool).build()) {
            long start = System.nanoTime();
            long leaves = solver.solve(tree, options).effort().leavesRead();
            long elapsed = System.nanoTime() - start;
            double most = 0;
            double cpu = 0;
            for (CountingThread thread : threads) {
                most = Math.max(most, (double) thread.leaves);
                cpu += (double) ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            }
            return new Run(most / (double) leaves, cpu, (double) elapsed);
        } finally {
            pool.shutdown();
        }
    }

    private static double median(List<Run> runs, ToDoubleFunction<Run> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }
}
