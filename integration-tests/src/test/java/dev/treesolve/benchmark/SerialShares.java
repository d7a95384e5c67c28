package dev.treesolve.benchmark;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.array.Workers;
import dev.treesolve.retrograde.table.CodedGame;
import dev.treesolve.retrograde.table.Levels;
import dev.treesolve.retrograde.table.Waves;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * Measures how much of each job more workers cannot share. A job's calling thread runs all that lies outside its parallel
 * loops, and sleeps during them. So its share of the CPU time of a one-thread run is the job's serial share.
 */
final class SerialShares {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 3;
    private static final List<String> GAMES = List.of("krk", "nim:heaps=7/7/7/7/7/7", "connect4:width=6,height=4");
    private static final List<String> PROVED =
            List.of("hard:depth=34", "random:branching=6,depth=12,leaves=score", "ragged:depth=22,leaves=score");

    private interface Job {
        void run(Solver solver) throws IOException;
    }

    private SerialShares() {}

    static void run() throws IOException {
        Measure.print("%-48s %8s %8s", "job on one thread", "CPU (s)", "serial");
        for (String spec : GAMES) {
            row("table " + spec, solver -> solver.tabulate(Games.named(spec), Options.DEFAULTS));
        }
        Path file = Files.createTempFile("serial", ".gtree");
        try {
            for (String spec : List.of("random:depth=31", "ragged:depth=14,seed=3")) {
                Tree tree = Trees.generate(spec);
                row("colour " + spec, solver -> solver.colour(tree, Options.DEFAULTS));
                row("store " + spec, solver -> solver.storage(Options.DEFAULTS).store(tree));
                row("write " + spec, solver -> solver.storage(Options.DEFAULTS).write(tree, file));
            }
            for (String spec : PROVED) {
                Tree tree = Trees.generate(spec);
                row("prove " + spec, solver -> solver.prove(tree, file, Options.DEFAULTS.withSeed(1)));
            }
            Tree scores = Trees.generate("random:branching=6,depth=16,leaves=score");
            row(
                    "prove 6^16 scores are at least 0",
                    solver -> solver.proveAtLeast(scores, Value.of(0), file, Options.DEFAULTS));
        } finally {
            Files.delete(file);
        }
        // A uniform tree knows its size.
        Tree ragged = Trees.generate("ragged:depth=14,seed=3");
        row(
                "measure ragged:depth=14,seed=3",
                solver -> solver.storage(Options.DEFAULTS).measure(ragged));

        Measure.print("%n%-48s %8s %8s %8s", "a table's greatest speed-up, by workers", "16", "64", "any");
        GAMES.forEach(SerialShares::speedUpLimits);
    }

    /** Prints the medians of a few runs, of which the first also warms the JIT. */
    private static void row(String name, Job job) throws IOException {
        double[] seconds = new double[ROUNDS];
        double[] shares = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            try (Solver solver = Solver.builder().threads(1).build()) {
                Map<Long, Long> before = nanosByThread();
                job.run(solver);
                Map<Long, Long> spent = nanosByThread();
                spent.replaceAll((thread, nanos) -> nanos - before.getOrDefault(thread, 0L));
                double all =
                        spent.values().stream().mapToDouble(Long::doubleValue).sum();
                seconds[round] = all / 1e9;
                shares[round] = spent.get(Thread.currentThread().getId()).doubleValue() / all;
            }
        }
        Arrays.sort(seconds);
        Arrays.sort(shares);
        Measure.print("%-48s %8.2f %7.1f%%", name, seconds[ROUNDS / 2], 100 * shares[ROUNDS / 2]);
    }

    /** Returns the CPU time of each live thread, by its id. The JIT's and the collector's are not among them. */
    private static Map<Long, Long> nanosByThread() {
        Map<Long, Long> nanos = new HashMap<>();
        for (long thread : THREADS.getAllThreadIds()) {
            nanos.put(thread, THREADS.getThreadCpuTime(thread));
        }
        // The worker of an earlier solver may have ended since it was listed.
        nanos.values().removeIf(time -> time < 0);
        return nanos;
    }

    private static void speedUpLimits(String spec) {
        CodedGame<?, ?> coded = CodedGame.of(Games.named(spec));
        ItemTimer timer = new ItemTimer();
        long start = THREADS.getCurrentThreadCpuTime();
        if (coded.codec().hasLevels()) {
            Levels.tabulate(coded, timer);
        } else {
            Waves.tabulate(coded, timer);
        }
        double nanos = (double) (THREADS.getCurrentThreadCpuTime() - start);
        double[] limits = Arrays.stream(timer.savedNanos)
                .map(saved -> nanos / (nanos - saved))
                .toArray();
        Measure.print("%-48s %7.1fx %7.1fx %7.1fx", spec, limits[0], limits[1], limits[2]);
    }

    /** Runs loops on the calling thread, and adds up what more workers could save: no loop is shorter than its longest item. */
    private static final class ItemTimer implements Workers {
        private static final double[] WORKERS = {16, 64, Double.POSITIVE_INFINITY};

        final double[] savedNanos = new double[WORKERS.length];

        @Override
        public int threads() {
            return 1;
        }

        @Override
        public void forEach(long count, Supplier<LongConsumer> bodies) {
            LongConsumer body = bodies.get();
            double total = 0;
            double longest = 0;
            long start = THREADS.getCurrentThreadCpuTime();
            for (long item = 0; item < count; item++) {
                body.accept(item);
                long end = THREADS.getCurrentThreadCpuTime();
                total += (double) (end - start);
                longest = Math.max(longest, (double) (end - start));
                start = end;
            }
            for (int column = 0; column < WORKERS.length; column++) {
                savedNanos[column] += total - Math.max(longest, total / WORKERS[column]);
            }
        }

        @Override
        public void begin(String stage, double work) {}

        @Override
        public void advance(long work) {}

        @Override
        public void checkRunning() {}
    }
}
