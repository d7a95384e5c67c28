package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One solver, shared by a program's threads. */
@Timeout(60)
class ServerTest {
    private static final Tree HUGE = Trees.generate("hard:depth=56");
    private static final Tree SMALL = Trees.parse("[[3,12,8],[2,4,6]]");

    @Test
    void aBorrowedPoolDoesTheWorkAndOutlivesTheSolver() throws Exception {
        ForkJoinPool pool = new ForkJoinPool(3);
        Set<ForkJoinPool> used = ConcurrentHashMap.newKeySet();
        Solver solver = Solver.builder().pool(pool).build();
        Solution solution = solver.solve(new WatchedTree(SMALL, leaf -> used.add(ForkJoinTask.getPool())));
        CompletableFuture<Solution> running = solver.solveAsync(HUGE, Options.DEFAULTS);
        solver.close();
        assertThat(solver.threads()).isEqualTo(3);
        assertThatThrownBy(running::join).isInstanceOf(CancellationException.class);
        assertThat(solution.strategy().line()).hasSize(2);
        assertThat(used).containsExactly(pool);
        assertThat(pool.submit(() -> 7).get()).isEqualTo(7);
        pool.shutdown();
    }

    @Test
    void aPoolThatIsShutDownEndsItsSolves() throws InterruptedException {
        ForkJoinPool pool = new ForkJoinPool(1);
        try (Solver solver = Solver.builder().pool(pool).build()) {
            List<CompletableFuture<Solution>> running = List.of(started(solver), started(solver));
            pool.shutdownNow();
            running.forEach(solve -> assertThatThrownBy(solve::join)
                    .isInstanceOfAny(CancellationException.class, CompletionException.class));
        }
    }

    @Test
    void cancellingAFutureStopsItsWork() throws InterruptedException {
        ForkJoinPool pool = new ForkJoinPool(2);
        try (Solver solver = Solver.builder().pool(pool).build()) {
            started(solver).cancel(false);

            // The pool stays open, since shutting it down would stop the work too.
            while (!pool.isQuiescent()) {
                Thread.sleep(1);
            }
            assertThat(solver.solve(SMALL).value()).isEqualTo(Value.of(3));
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aDependentStageIsNeverInterrupted() {
        try (Solver solver = Solver.builder().build()) {
            for (int round = 0; round < 30; round++) {
                Semaphore attached = new Semaphore(0);
                CompletableFuture<Solution> future = solver.solveAsync(heldUntil(attached), Options.DEFAULTS);
                CompletableFuture<Boolean> interrupted = future.thenApply(solution -> {
                    LockSupport.parkNanos(3_000_000);
                    return Thread.interrupted();
                });
                attached.release();

                future.join();
                assertThat(interrupted.join()).isFalse();
            }
        }
    }

    /** A thread that reads a socket looks awake, as one that spins does. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void blockedListenersAndStagesHoldUpNoWorkerAndNoOtherSolve(boolean asleep) throws InterruptedException {
        int each = asleep ? 10 : 2;
        CountDownLatch blocked = new CountDownLatch(2 * each);
        Semaphore release = new Semaphore(0);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Runnable block = () -> {
            threads.add(Thread.currentThread());
            blocked.countDown();
            while (!asleep && release.availablePermits() == 0) {
                Thread.onSpinWait();
            }
            release.acquireUninterruptibly();
        };
        try (Solver solver = Solver.builder().threads(1).build()) {
            for (int solve = 0; solve < each; solve++) {
                Semaphore attached = new Semaphore(0);
                var unused =
                        solver.solveAsync(heldUntil(attached), Options.DEFAULTS).thenRun(block);
                attached.release();
                unused = solver.solveAsync(HUGE, Options.DEFAULTS.withListener(progress -> block.run()))
                        .thenRun(() -> {});
            }
            blocked.await();

            assertThat(solver.solveAsync(SMALL, Options.DEFAULTS).join().value())
                    .isEqualTo(Value.of(3));
            assertThat(threads).hasSize(2 * each).noneMatch(ForkJoinWorkerThread.class::isInstance);
        } finally {
            release.release(1_000_000);
        }
    }

    @Test
    void pendingSolvesHaveNoThreadsAndAllEndWhenTheSolverCloses() {
        int before = Thread.getAllStackTraces().size();
        List<CompletableFuture<Solution>> pending = new ArrayList<>();
        try (Solver solver = Solver.builder().threads(2).build()) {
            while (pending.size() < 2000) {
                pending.add(solver.solveAsync(HUGE, Options.DEFAULTS.withTimeout(Duration.ofHours(1))));
            }
            assertThat(Thread.getAllStackTraces()).hasSizeLessThan(before + 20);
        }
        pending.forEach(solve -> assertThatThrownBy(solve::join).isInstanceOf(CancellationException.class));
    }

    @Test
    void aLeafMayWaitForAFutureOfTheSameSolver() {
        try (Solver solver = Solver.builder().threads(1).build()) {
            Tree nesting = new WatchedTree(
                    SMALL, leaf -> solver.solveAsync(SMALL, Options.DEFAULTS).join());

            assertThat(solver.solve(nesting).value()).isEqualTo(Value.of(3));
        }
    }

    @Test
    void aCommonPoolWithoutThreadsIsNotWaitedFor() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OnTheCommonPool.class.getName())
                .start();
        try {
            assertThat(process.waitFor()).isEqualTo(3);
        } finally {
            process.destroyForcibly();
        }
    }

    /** Exits with the value of a small tree. */
    static final class OnTheCommonPool {
        private OnTheCommonPool() {}

        public static void main(String[] args) {
            Solver solver = Solver.builder().pool(ForkJoinPool.commonPool()).build();
            System.exit(solver.solve(Trees.parse("[[3,12],[2]]"))
                    .value()
                    .numerator()
                    .intValue());
        }
    }

    @Test
    void aFutureCarriesTheSolutionOrTheTimeout() {
        try (Solver solver = Solver.builder().build()) {
            assertThat(solver.solveAsync(Games.named("othello"), Options.DEFAULTS)
                            .join()
                            .value())
                    .isEqualTo(Value.of(-10));
            assertThatThrownBy(solver.solveAsync(HUGE, Options.DEFAULTS.withTimeout(Duration.ofMillis(5)))::join)
                    .hasCauseInstanceOf(SolveTimeoutException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void hugeJobsDoNotStarveASmallOne(int threads) throws InterruptedException {
        try (Solver solver = Solver.builder().threads(threads).build()) {
            List<CompletableFuture<?>> huge = List.of(
                    started(solver),
                    started(solver),
                    solver.solveAsync(Games.named("othello:size=8"), Options.DEFAULTS),
                    CompletableFuture.supplyAsync(
                            () -> solver.storage(Options.DEFAULTS).measure(Trees.generate("ragged:depth=22")),
                            job -> new Thread(job).start()));
            for (int round = 0; round < 5; round++) {
                assertThat(solver.solve(SMALL).value()).isEqualTo(Value.of(3));
            }
            assertThat(huge).noneMatch(CompletableFuture::isDone);
        }
    }

    /** Returns a tree that cannot be solved until it is let. */
    private static Tree heldUntil(Semaphore let) {
        return new WatchedTree(Trees.parse("[1]"), leaf -> let.acquireUninterruptibly());
    }

    private static CompletableFuture<Solution> started(Solver solver) throws InterruptedException {
        CountDownLatch working = new CountDownLatch(1);
        CompletableFuture<Solution> solve =
                solver.solveAsync(HUGE, Options.DEFAULTS.withListener(progress -> working.countDown()));
        working.await();
        return solve;
    }
}
