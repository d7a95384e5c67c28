package dev.treesolve.benchmark;

import dev.treesolve.Trees;
import dev.treesolve.embedding.Domineering;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.Tree;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.stream.Stream;

/** What pending solves cost, how long a small one waits behind them, and how late a timeout can come while a transposition table grows. */
public final class InAServer {
    private static final int PENDING = 10_000;

    private InAServer() {}

    public static void main(String... args) throws InterruptedException {
        pending(1);
        pending(PENDING);
        smallBehind(20);
        smallBehind(200);
        longestGap();
    }

    private static void pending(int count) throws InterruptedException {
        Tree huge = Trees.generate("hard:depth=56");
        Options options = Options.DEFAULTS.withTimeout(Duration.ofHours(1)).withListener(progress -> {});
        try (Solver solver = Solver.builder().threads(2).build()) {
            long start = System.nanoTime();
            List<?> futures = Stream.generate(() -> solver.solveAsync(huge, options))
                    .limit(count)
                    .toList();
            double seconds = (double) (System.nanoTime() - start) / 1e9;
            // The JIT has the cores at first.
            Thread.sleep(5000);
            long workers = workersCpuNanos();
            long process = Measure.processCpuNanos();
            Thread.sleep(5000);
            Measure.print(
                    "%,d pending: started in %.2f s; %d threads; the workers have %.1f%% of the process's CPU time",
                    futures.size(),
                    seconds,
                    Thread.getAllStackTraces().size(),
                    100.0 * (double) (workersCpuNanos() - workers) / (double) (Measure.processCpuNanos() - process));
        }
    }

    static void smallBehind(int hugeSolves) throws InterruptedException {
        Tree huge = Trees.generate("hard:depth=56");
        Tree small = Trees.generate("hard:depth=12");
        try (Solver solver = Solver.builder().threads(2).build()) {
            List<?> futures = Stream.generate(() -> solver.solveAsync(huge, Options.DEFAULTS))
                    .limit(hugeSolves)
                    .toList();
            double[] millis = new double[21];
            for (int run = 0; run < millis.length; run++) {
                Thread.sleep(50);
                long start = System.nanoTime();
                solver.solve(small);
                millis[run] = (double) (System.nanoTime() - start) / 1e6;
            }
            Arrays.sort(millis);
            Measure.print(
                    "a small solve behind %d huge ones: median %.1f ms, longest %.1f ms",
                    futures.size(), millis[millis.length / 2], millis[millis.length - 1]);
        }
    }

    private static long workersCpuNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(ForkJoinWorkerThread.class::isInstance)
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(threadId(thread)))
                .sum();
    }

    @SuppressWarnings("deprecation") // Its successor came with Java 19.
    private static long threadId(Thread thread) {
        return thread.getId();
    }

    /** A lone worker looks for a timeout or a cancellation between moves, so its longest gap between two is the worst delay. */
    private static void longestGap() {
        long[] lastAndLongest = new long[2];
        Game<?, ?> game = new Sleepers.SleepyGame<>(new Domineering(8), () -> {
            long now = System.nanoTime();
            lastAndLongest[1] = Math.max(lastAndLongest[1], lastAndLongest[0] == 0 ? 0 : now - lastAndLongest[0]);
            lastAndLongest[0] = now;
        });
        TranspositionTable table = new TranspositionTable(game, 1L << 30);
        try (Solver solver = Solver.builder().threads(1).build()) {
            solver.solve(game, Options.DEFAULTS.withTable(table).withTimeout(Duration.ofSeconds(60)));
        } catch (SolveTimeoutException expected) {
            System.gc();
            Measure.print(
                    "while a table grew to %d MiB, the longest gap between two moves was %.1f ms",
                    (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20,
                    (double) lastAndLongest[1] / 1e6);
        } finally {
            Reference.reachabilityFence(table);
        }
    }
}
