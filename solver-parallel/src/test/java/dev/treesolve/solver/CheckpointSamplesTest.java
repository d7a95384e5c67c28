package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What it costs to take the samples by which a checkpoint knows its problem. */
class CheckpointSamplesTest {
    private static final Duration SLOW = Duration.ofMillis(60);

    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    private final AtomicInteger leaves = new AtomicInteger();

    @TempDir
    private Path folder;

    @Test
    void twoSlowLeavesAreEnough() {
        Game<Integer, Integer> goals = anyOfAHundred(leaf -> {
            readSlowly();
            return true;
        });
        solver.solve(goals, saving());
        leaves.set(0);

        assertThat(solver.solve(goals, saving()).value()).isEqualTo(Value.of(1));
        assertThat(leaves).hasValue(2);
    }

    @Test
    void noLeafIsSampledOnceTheTimeIsUp() {
        Tree tree = Trees.uniform(2, 10, Scale.INTEGERS, leaf -> readSlowly());

        assertThatThrownBy(() -> solver.solve(tree, saving().withTimeout(SLOW.dividedBy(2))))
                .isInstanceOf(SolveTimeoutException.class);
        assertThat(leaves).hasValueLessThanOrEqualTo(1);
    }

    @Test
    void noLeafIsSampledAfterAnInterrupt() {
        Thread caller = Thread.currentThread();
        Game<Integer, Integer> goals = anyOfAHundred(leaf -> {
            caller.interrupt();
            return leaves.incrementAndGet() < 0;
        });

        assertThatThrownBy(() -> solver.solve(goals, saving())).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(leaves).hasValue(1);
    }

    @Test
    void aLineThatNeverEndsDoesNotHoldUpASolveThatAvoidsIt() {
        for (int step = 0; step <= 1; step++) {
            int onward = step;
            Game<Integer, Integer> goals = Games.andOr(
                    0,
                    goal -> goal == 0 ? List.of(-1, 1) : goal < 0 ? List.of() : List.of(goal + onward),
                    goal -> false,
                    leaf -> true);
            Options saving = Options.DEFAULTS.withCheckpoint(folder.resolve("step " + step));

            assertThat(solver.solve(goals, saving).value()).isEqualTo(Value.of(1));
            assertThat(solver.solve(goals, saving).effort().leavesRead()).isZero();
        }
    }

    private static Game<Integer, Integer> anyOfAHundred(Predicate<Integer> isTrue) {
        List<Integer> parts = IntStream.rangeClosed(1, 100).boxed().toList();
        return Games.andOr(0, goal -> goal == 0 ? parts : List.of(), goal -> false, isTrue);
    }

    private long readSlowly() {
        try {
            Thread.sleep(SLOW.toMillis());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return leaves.incrementAndGet();
    }

    private Options saving() {
        return Options.DEFAULTS.withCheckpoint(folder.resolve("checkpoint"));
    }
}
