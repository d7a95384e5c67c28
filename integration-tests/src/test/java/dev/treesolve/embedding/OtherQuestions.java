package dev.treesolve.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.proof.Proofs;
import dev.treesolve.solver.AndOr;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Suggestion;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * What a {@link Stress} run asks apart from values. Each question is about one small game, and returns its value if the
 * answer fits that. If it is stopped, it first checks what it has left behind.
 */
final class OtherQuestions {
    static final Value VALUE = Value.of(2);

    private static final Kalah GAME = new Kalah(6, 1);
    private static final Tree GOALS = Trees.generate("hard:depth=8,winner=first");

    private final Solver solver;
    private final Path folder;

    OtherQuestions(Solver solver, Path folder) {
        this.solver = solver;
        this.folder = folder;
    }

    /** @param await waits for a future, and may cancel it first */
    Value ask(Options options, SplittableRandom random, Consumer<CompletableFuture<?>> await) {
        Path file = folder.resolve("stress-" + random.nextLong());
        try {
            try {
                switch (random.nextInt(5)) {
                    case 0 -> threshold(options, random.nextInt(-2, 7));
                    case 1 -> checkpoint(options, file);
                    case 2 -> proof(options, file);
                    case 3 -> suggestion(Duration.ofMillis(random.nextInt(30)));
                    default -> laterLeaves(options, random.nextLong(), await);
                }
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw new AssertionError(e);
        }
        return VALUE;
    }

    private void threshold(Options options, int threshold) {
        assertThat(solver.isAtLeast(GAME, Value.of(threshold), options).holds())
                .isEqualTo(VALUE.compareTo(Value.of(threshold)) >= 0);
    }

    private void checkpoint(Options options, Path file) {
        Game<?, ?> keyed = new KeyedKalah(GAME);
        try {
            assertThat(solver.solve(keyed, options.withCheckpoint(file)).value())
                    .isEqualTo(VALUE);
        } catch (SolveTimeoutException timeout) {
            assertThat(solver.solve(keyed, Options.DEFAULTS.withCheckpoint(file))
                            .value())
                    .isEqualTo(VALUE);
            throw timeout;
        }
    }

    private void proof(Options options, Path file) throws IOException {
        try {
            solver.prove(GAME, GAME.start(), file, options);
        } catch (SolveTimeoutException timeout) {
            assertThat(file).doesNotExist();
            throw timeout;
        }
        // The checker gets a thread of its own, since the caller's may be interrupted.
        CompletableFuture.runAsync(
                        () -> assertThatCode(() -> assertThat(Proofs.verify(GAME, GAME.start(), file)
                                                .exactValue())
                                        .hasValue(VALUE))
                                .doesNotThrowAnyException(),
                        task -> new Thread(task).start())
                .join();
    }

    private void suggestion(Duration time) {
        Suggestion<Integer> suggestion = solver.adviser(GAME, GAME::score).suggest(GAME.start(), time);
        assertThat(suggestion.bestMove().orElseThrow()).isIn(GAME.moves(GAME.start()));
        assertThat(suggestion.value().orElse(VALUE)).isEqualTo(VALUE);
    }

    private void laterLeaves(Options options, long seed, Consumer<CompletableFuture<?>> await) {
        SplittableRandom delays = new SplittableRandom(seed);
        Queue<CompletableFuture<Boolean>> calls = new ConcurrentLinkedQueue<>();
        AndOr<Long> goals = AndOr.of(
                GOALS.root(),
                node -> IntStream.range(0, GOALS.childCount(node))
                        .mapToObj(move -> GOALS.child(node, move))
                        .toList(),
                node -> GOALS.mover(node) == Player.SECOND,
                leaf -> {
                    CompletableFuture<Boolean> call = new CompletableFuture<>();
                    calls.add(call);
                    return call.completeOnTimeout(GOALS.rank(leaf) > 0, delays.nextInt(3000), TimeUnit.MICROSECONDS);
                });
        CompletableFuture<Decision<Long>> decision = solver.decideAsync(goals, options);
        try {
            await.accept(decision);
        } catch (CompletionException failed) {
            // The bounds of a timeout are those of the goals, not of the game.
            if (!(failed.getCause() instanceof SolveTimeoutException)) {
                throw (RuntimeException) failed.getCause();
            }
        }
        assertThat(decision.isCompletedExceptionally() || decision.join().holds())
                .isTrue();
        assertThat(calls).as("leaves in flight after the solve").allMatch(CompletableFuture::isDone);
    }
}
