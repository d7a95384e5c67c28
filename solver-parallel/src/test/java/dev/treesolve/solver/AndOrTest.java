package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** AND/OR structures as a service meets them. A test completes the leaves itself, so none depends on the time. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class AndOrTest {
    private static final Map<String, List<String>> PARTS =
            Map.of("any", List.of("slow", "all"), "all", List.of("quick", "other"));

    private final Map<String, CompletableFuture<Boolean>> calls = new ConcurrentHashMap<>();
    private final Semaphore started = new Semaphore(0);
    private final AndOr<String> rule =
            AndOr.of("any", goal -> PARTS.getOrDefault(goal, List.of()), "all"::equals, leaf -> {
                calls.put(leaf, new CompletableFuture<>());
                started.release();
                return calls.get(leaf);
            });

    @AutoClose
    private final Solver solver;

    AndOrTest(int threads) {
        solver = Solver.builder().threads(threads).grainNanos(0).build();
    }

    private CompletableFuture<Decision<String>> start() {
        CompletableFuture<Decision<String>> future = solver.decideAsync(rule, Options.DEFAULTS);
        started.acquireUninterruptibly(3);
        return future;
    }

    private void awaitCancelling(String leaf) {
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> calls.get(leaf).get(1, TimeUnit.MINUTES));
    }

    @Test
    void aNeedlessLeafIsCancelledAndNotWaitedFor() {
        CompletableFuture<Decision<String>> future = start();
        calls.get("quick").complete(true);
        calls.get("other").complete(true);
        assertThat(future.join().holds()).isTrue();
        assertThat(future.join().bestMove()).hasValue("all");
        assertThat(calls.get("slow")).isCancelled();
    }

    @Test
    void withOneLeafInFlightNoCallIsWasted() {
        CompletableFuture<Decision<String>> future = solver.decideAsync(rule.withMaxInFlight(1), Options.DEFAULTS);
        started.acquireUninterruptibly();
        calls.values().forEach(call -> call.complete(true));
        assertThat(future.join().holds()).isTrue();
        assertThat(calls).containsOnlyKeys("slow");
        assertThat(future.join().effort().leavesRead()).isOne();
    }

    @Test
    void aFailedLeafFailsTheSolveWithItsCauseAndPath() {
        CompletableFuture<Decision<String>> future = start();
        IOException refused = new IOException("refused");
        calls.get("other").completeExceptionally(refused);
        GameException failure = (GameException) catchThrowable(future::join).getCause();
        assertThat(failure.getCause()).isSameAs(refused);
        assertThat(failure.path()).isEqualTo(List.of("all", "other"));
        assertThat(calls.get("slow")).isCancelled();
    }

    @Test
    void cancellingTheSolveCancelsItsLeaves() {
        start().cancel(true);
        calls.keySet().forEach(this::awaitCancelling);
    }

    @Test
    void closingTheSolverCancelsItsLeaves() {
        CompletableFuture<Decision<String>> future = start();
        solver.close();
        assertThatExceptionOfType(CancellationException.class).isThrownBy(future::join);
        calls.keySet().forEach(this::awaitCancelling);
    }

    @Test
    void aTimeoutDoesNotWaitForLeaves() {
        assertThatThrownBy(solver.decideAsync(rule, Options.DEFAULTS.withTimeout(Duration.ofMillis(20)))::join)
                .hasCauseInstanceOf(SolveTimeoutException.class);
        assertThat(calls.values()).allMatch(CompletableFuture::isCancelled);
    }

    @Test
    void aGoalThatDependsOnItselfIsRefused() {
        AndOr<Integer> loop = AndOr.of(0, goal -> List.of((goal + 1) % 3), goal -> true, leaf -> null);
        for (AndOr<Integer> structure : List.of(loop, loop.withKey(goal -> goal))) {
            GameException failure =
                    (GameException) catchThrowable(solver.decideAsync(structure, Options.DEFAULTS)::join)
                            .getCause();
            assertThat(failure).hasMessageContaining("depend on itself");
            assertThat(failure.path()).hasSizeLessThan(100);
        }
    }

    @Test
    void theDecidingMoveIsTheRootsOwnChild() {
        Map<String, List<String>> parts = Map.of("any", List.of("all", "paid 2"), "all", List.of("paid 1", "slow"));
        CompletableFuture<Boolean> paid = new CompletableFuture<>();
        AndOr<String> aliased = AndOr.of(
                "any",
                goal -> parts.getOrDefault(goal, List.of()),
                "all"::equals,
                leaf -> leaf.equals("slow") ? new CompletableFuture<>() : paid);
        // The shared leaf answers just as its second parent asks for it.
        Function<String, String> key = goal -> {
            if (goal.equals("paid 2")) {
                paid.complete(true);
            }
            return goal.split(" ", -1)[0];
        };
        assertThat(solver.decideAsync(aliased.withKey(key), Options.DEFAULTS)
                        .join()
                        .bestMove())
                .hasValue("paid 2");
    }

    @Test
    void aSharedSubgoalOutlivesAParentThatFailsAtOnce() {
        AndOr<String> goals = AndOr.of(
                "root",
                goal -> goal.equals("root")
                        ? List.of("goal 1", "goal 2", "goal 3")
                        : goal.startsWith("goal") ? List.of("shared", "own " + goal) : List.of(),
                goal -> goal.startsWith("goal"),
                leaf -> leaf.equals("shared") ? new CompletableFuture<>() : CompletableFuture.completedFuture(false));
        Effort effort = solver.decideAsync(goals.withKey(goal -> goal), Options.DEFAULTS)
                .join()
                .effort();
        assertThat(effort.leavesRead()).isEqualTo(4);
        assertThat(effort.tasksCancelled()).isEqualTo(1);
    }

    @Test
    void aStructureMayBeDeeperThanTheStack() {
        AndOr<Integer> chain = AndOr.of(
                0,
                goal -> goal < 50_000 ? List.of(goal + 1) : List.of(),
                goal -> goal % 2 == 0,
                leaf -> CompletableFuture.completedStage(true));
        assertThat(solver.decideAsync(chain, Options.DEFAULTS).join().holds()).isTrue();
    }

    @Test
    void aSharedSubgoalsLeavesAreTestedOnce() {
        Function<String, List<String>> parts = goal -> goal.equals("root")
                ? IntStream.range(0, 16).mapToObj(index -> "goal" + index).toList()
                : goal.startsWith("goal")
                        ? List.of("own " + goal, "shared")
                        : goal.equals("shared") ? List.of("a", "b", "c", "d") : List.of();
        AtomicInteger tests = new AtomicInteger();
        Predicate<String> isTrue = leaf -> {
            LockSupport.parkNanos(1_000_000);
            return tests.incrementAndGet() > 0;
        };
        Game<String, String> blocking = Games.andOr("root", parts, goal -> true, isTrue, goal -> goal);
        assertThat(solver.solve(blocking).outcome()).isEqualTo(Outcome.FIRST);
        assertThat(tests.getAndSet(0)).isEqualTo(20);

        AndOr<String> later =
                AndOr.of("root", parts, goal -> true, leaf -> CompletableFuture.supplyAsync(() -> isTrue.test(leaf)));
        assertThat(solver.decideAsync(later.withKey(goal -> goal), Options.DEFAULTS)
                        .join()
                        .holds())
                .isTrue();
        assertThat(tests).hasValue(20);
    }
}
