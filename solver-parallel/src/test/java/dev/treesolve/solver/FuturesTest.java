package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A future always ends, and stops its work when it does. */
class FuturesTest {
    static Stream<Consumer<CompletableFuture<?>>> waysToEndAFuture() {
        return Stream.of(
                future -> future.cancel(true),
                future -> future.complete(null),
                future -> future.completeExceptionally(new IllegalStateException()));
    }

    @ParameterizedTest
    @MethodSource("waysToEndAFuture")
    void leavesAreCancelledWhileADependentStageBlocks(Consumer<CompletableFuture<?>> end) {
        CompletableFuture<Boolean> leaf = new CompletableFuture<>();
        CompletableFuture<Boolean> asked = new CompletableFuture<>();
        AndOr<String> rule =
                AndOr.of("root", goal -> goal.equals("root") ? List.of("leaf") : List.of(), goal -> true, goal -> {
                    asked.complete(true);
                    return leaf;
                });
        try (Solver solver = Solver.builder().build()) {
            CompletableFuture<Decision<String>> future = solver.decideAsync(rule, Options.DEFAULTS);
            asked.join();
            CompletableFuture<Boolean> cancelledMeanwhile =
                    future.handle((result, failure) -> leaf.handle((truth, cause) -> leaf.isCancelled())
                            .completeOnTimeout(false, 20, TimeUnit.SECONDS)
                            .join());

            end.accept(future);

            assertThat(cancelledMeanwhile.join()).isTrue();
        }
    }

    @Test
    void completingAFutureKeepsTheValueGiven() {
        try (Solver solver = Solver.builder().build()) {
            Solution given = solver.solve(Trees.parse("[1]"));
            for (int round = 0; round < 200; round++) {
                CompletableFuture<Solution> future =
                        solver.solveAsync(Trees.generate("hard:depth=56"), Options.DEFAULTS);

                assertThat(future.complete(given)).isTrue();
            }
        }
    }

    @Test
    void leavesAndListenersHaveTheCallersContextClassLoader() throws Exception {
        Set<ClassLoader> seen = ConcurrentHashMap.newKeySet();
        CountDownLatch heard = new CountDownLatch(2);
        Tree tree = new WatchedTree(Trees.generate("hard:depth=56"), leaf -> seen.add(contextLoader()));
        Options options = Options.DEFAULTS.withListener(progress -> {
            seen.add(contextLoader());
            heard.countDown();
        });
        ClassLoader usual = contextLoader();
        ForkJoinPool pool = new ForkJoinPool(1);
        try (URLClassLoader callers = new URLClassLoader(new URL[0]);
                Solver solver = Solver.builder().pool(pool).build()) {
            ClassLoader pools = pool.submit(FuturesTest::contextLoader).get();
            Thread.currentThread().setContextClassLoader(callers);
            CompletableFuture<Solution> future = solver.solveAsync(tree, options);
            heard.await();
            future.cancel(true);

            assertThat(seen).containsExactly(callers);
            CompletableFuture<ClassLoader> afterwards = CompletableFuture.supplyAsync(FuturesTest::contextLoader, pool);
            assertThat(afterwards.join()).isSameAs(pools);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
            pool.shutdown();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
    void aFutureFailsAndItsSolverGoesOnAfterALeafFilledTheHeap(String collector) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        collector,
                        "-cp",
                        System.getProperty("java.class.path"),
                        FullHeap.class.getName())
                .start();
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .isEqualToIgnoringNewLines("OutOfMemoryError, then 3");
        } finally {
            process.destroyForcibly();
        }
    }

    private static ClassLoader contextLoader() {
        return Thread.currentThread().getContextClassLoader();
    }

    /** A leaf fills the heap and throws. The memory is freed only after the solver has had time to trip over that. */
    static final class FullHeap {
        private static volatile Object[] hoard;
        private static volatile boolean mayFill;
        private static volatile boolean full;

        private FullHeap() {}

        public static void main(String[] args) {
            try (Solver solver = Solver.builder().threads(1).build()) {
                CompletableFuture<String> failure = solver.solveAsync(
                                Trees.uniform(2, 1, Scale.INTEGERS, leaf -> fill()), Options.DEFAULTS)
                        .handle((solution, thrown) -> thrown.getClass().getSimpleName());
                LockSupport.parkNanos(1);
                mayFill = true;
                while (!full) {
                    LockSupport.parkNanos(1_000_000);
                }
                LockSupport.parkNanos(200_000_000);
                hoard = null;
                System.out.println(failure.join() + ", then "
                        + solver.solveAsync(Trees.parse("[[3,12],[2]]"), Options.DEFAULTS)
                                .join()
                                .value());
            }
        }

        private static long fill() {
            while (!mayFill) {
                Thread.onSpinWait();
            }
            for (int size = 1 << 16; ; ) {
                try {
                    Object[] more = new Object[size];
                    more[0] = hoard;
                    hoard = more;
                } catch (OutOfMemoryError tooLarge) {
                    size /= 16;
                    if (size == 0) {
                        full = true;
                        throw tooLarge;
                    }
                }
            }
        }
    }
}
