package dev.treesolve.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Mixed solves from 16 threads on one solver, many of which are cancelled, time out or fail. It throws at any fault. */
public final class Stress {
    private static final int CALLERS = 16;

    /** Only a mishap can end a solve of this tree, so each way of stopping is met on a machine of any speed. */
    private static final Case<Tree> ENDLESS = new Case<>(Trees.generate("hard:depth=56"), Value.of(1));

    private enum Mishap {
        NONE,
        TIMEOUT,
        CANCEL,
        INTERRUPT,
        THROWING_LEAF,
        FAILING_LISTENER
    }

    /** What the JVM holds. */
    public record Footprint(int threads, long heapBytes, long openFiles) {}

    private record Case<T>(T source, Value value) {}

    private static final class Planned extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Notes any leaf that is read after its solve has returned. */
    private final class Watched implements ForwardingTree {
        private final Tree tree;
        private final AtomicLong readsBeforeThrowing;
        private volatile boolean returned;

        Watched(Tree tree, long readsBeforeThrowing) {
            this.tree = tree;
            this.readsBeforeThrowing = new AtomicLong(readsBeforeThrowing);
        }

        @Override
        public Tree tree() {
            return tree;
        }

        @Override
        public long rank(long leaf) {
            lateReads.add(returned ? 1 : 0);
            if (readsBeforeThrowing.decrementAndGet() == 0) {
                throw new Planned();
            }
            return tree.rank(leaf);
        }
    }

    private final Solver solver;
    private final OtherQuestions others;
    private final Path stored;
    private final Value storedValue;
    private final List<Case<Tree>> trees = new ArrayList<>();
    private final List<Case<Game<?, ?>>> games = new ArrayList<>();
    private final LongAdder lateReads = new LongAdder();
    private final Map<String, LongAdder> endings = new ConcurrentSkipListMap<>();

    /** The right values come from retrograde analysis of trees, and from published results for games. */
    public Stress(Solver solver, Path folder) throws IOException {
        this.solver = solver;
        this.others = new OtherQuestions(solver, folder);
        for (int seed = 0; seed < 6; seed++) {
            for (String spec : List.of(
                    "hard:depth=18,winner=" + (seed % 2 == 0 ? "first" : "second"),
                    "random:branching=5,depth=7,leaves=score",
                    "ragged:depth=9")) {
                Tree tree = Trees.generate(spec + ",seed=" + seed);
                trees.add(new Case<>(
                        tree, solver.colour(tree, Options.DEFAULTS).root().value()));
            }
        }
        games.add(new Case<>(new Kalah(6, 1), Value.of(2)));
        games.add(new Case<>(Games.named("othello"), Value.of(-10)));
        games.add(new Case<>(Games.named("connect4:width=5,height=4"), Value.of(0)));
        this.stored = folder.resolve("stress.gtree");
        Trees.write(Trees.generate("random:depth=26"), stored);
        this.storedValue = solver.colour(Trees.generate("random:depth=26"), Options.DEFAULTS)
                .root()
                .value();
    }

    /** Runs solves whose kinds and mishaps follow from their numbers, and returns how all so far have ended. */
    public Map<String, LongAdder> run(int first, int count) throws Exception {
        ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
        try {
            List<Future<String>> solves = IntStream.range(first, first + count)
                    .mapToObj(number -> callers.submit(() -> solve(new SplittableRandom(number))))
                    .toList();
            for (Future<String> solve : solves) {
                endings.computeIfAbsent(solve.get(1, TimeUnit.MINUTES), ending -> new LongAdder())
                        .increment();
            }
        } finally {
            callers.shutdownNow();
            callers.awaitTermination(1, TimeUnit.MINUTES);
        }
        assertThat(lateReads.sum())
                .as("leaves read after their solve had returned")
                .isZero();
        return endings;
    }

    /** Waits first, since a solver's idle helper threads leave after a second. */
    public static Footprint footprint() throws InterruptedException {
        for (int round = 0; round < 2; round++) {
            System.gc();
            Thread.sleep(1000);
        }
        return new Footprint(
                ManagementFactory.getThreadMXBean().getThreadCount(),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                        .getOpenFileDescriptorCount());
    }

    private String solve(SplittableRandom random) throws IOException {
        Mishap mishap = random.nextInt(4) == 0 ? Mishap.NONE : anyOf(Mishap.values(), random);
        Options options = Options.DEFAULTS.withSeed(random.nextLong());
        if (mishap == Mishap.TIMEOUT) {
            options = options.withTimeout(Duration.ofNanos(random.nextLong(20_000_000)));
        } else if (mishap == Mishap.FAILING_LISTENER) {
            options = options.withListener(progress -> {
                throw new Planned();
            });
        }
        if (random.nextInt(3) == 0) {
            Options limits = options;
            Consumer<CompletableFuture<?>> await =
                    mishap == Mishap.CANCEL ? future -> cancelSoon(future, random) : CompletableFuture::join;
            return check(OtherQuestions.VALUE, mishap, () -> others.ask(limits, random, await), random);
        }
        int kind = random.nextInt(8);
        if (kind == 0) {
            Case<Game<?, ?>> game = games.get(random.nextInt(games.size()));
            Options chosen = options;
            return check(
                    game.value,
                    mishap,
                    () -> mishap == Mishap.CANCEL
                            ? cancelSoon(solver.solveAsync(game.source, chosen), random)
                                    .value()
                            : solver.solve(game.source, chosen).value(),
                    random);
        }
        Case<Tree> plain =
                kind == 1 ? new Case<>(Trees.read(stored), storedValue) : trees.get(random.nextInt(trees.size()));
        if (kind == 2 && (mishap == Mishap.TIMEOUT || mishap == Mishap.CANCEL || mishap == Mishap.INTERRUPT)) {
            plain = ENDLESS;
        }
        Watched watched = new Watched(plain.source, mishap == Mishap.THROWING_LEAF ? 1 + random.nextInt(2000) : -1);
        Tree tree = kind <= 3 ? plain.source : watched;
        Options chosen = options.withAlgorithm(anyOf(Algorithm.values(), random));
        String ending = check(
                plain.value,
                mishap,
                () -> mishap == Mishap.CANCEL
                        ? cancelSoon(solver.solveAsync(tree, chosen), random).value()
                        : solver.solve(tree, chosen).value(),
                random);
        // A cancelled future does not wait for its workers.
        watched.returned = !ending.equals("cancelled");
        return ending;
    }

    private static String check(Value right, Mishap mishap, Supplier<Value> solve, SplittableRandom random) {
        Thread caller = Thread.currentThread();
        CompletableFuture<Void> interrupter = mishap == Mishap.INTERRUPT
                ? CompletableFuture.runAsync(
                        caller::interrupt,
                        CompletableFuture.delayedExecutor(random.nextInt(10), TimeUnit.MILLISECONDS, Runnable::run))
                : CompletableFuture.completedFuture(null);
        try {
            assertThat(solve.get()).isEqualTo(right);
            return "solved";
        } catch (SolveTimeoutException timeout) {
            assertThat(mishap).isEqualTo(Mishap.TIMEOUT);
            assertThat(right).isBetween(timeout.lowerBound(), timeout.upperBound());
            return "timed out";
        } catch (CancellationException stopped) {
            assertThat(mishap).isIn(Mishap.CANCEL, Mishap.INTERRUPT);
            return mishap == Mishap.CANCEL ? "cancelled" : "interrupted";
        } catch (Planned planned) {
            return mishap == Mishap.THROWING_LEAF ? "leaf threw" : "listener threw";
        } finally {
            interrupter.join();
            Thread.interrupted();
        }
    }

    private static <T> T cancelSoon(CompletableFuture<T> solve, SplittableRandom random) {
        LockSupport.parkNanos(random.nextLong(10_000_000));
        solve.cancel(true);
        return solve.join();
    }

    private static <T> T anyOf(T[] choices, SplittableRandom random) {
        return choices[random.nextInt(choices.length)];
    }
}
