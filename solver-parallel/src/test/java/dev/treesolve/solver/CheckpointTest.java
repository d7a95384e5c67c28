package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CheckpointTest {
    @TempDir
    private Path folder;

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @ParameterizedTest
    @CsvSource({
        "AUTO,hard:depth=22",
        "AUTO,incremental:depth=7",
        "AUTO,ragged:depth=22",
        "RANDOMIZED,'hard:branching=3,depth=12'",
        "ALPHA_BETA,'random:branching=8,depth=6,leaves=score'",
        "NEGASCOUT,'random:branching=8,depth=6,leaves=score'",
        "MTDF,'incremental:branching=8,depth=6'",
        "RETROGRADE,random:depth=15",
        "RETROGRADE,ragged:depth=7"
    })
    void aSolveCutShortAgainAndAgainEndsAsOneLeftAlone(Algorithm algorithm, String spec) {
        Tree tree = Trees.generate(spec);
        Options first = Options.DEFAULTS.withAlgorithm(algorithm).withSeed(5);
        Solution expected = solveByWork(1, tree, first);
        Duration whole = expected.effort().elapsed();
        Path file = folder.resolve("solve");
        Options resumed = Options.DEFAULTS.withCheckpoint(file);

        // The second half alone finishes a solve that was stopped half way. But mtdf must fill its table again.
        Options half = first.withCheckpoint(folder.resolve("halves"));
        assertThatThrownBy(() -> solveByWork(1, tree, half.withTimeout(whole.dividedBy(2))))
                .isInstanceOf(SolveTimeoutException.class);
        assertThat(solveByWork(1, tree, half).effort().leavesRead())
                .isLessThan(expected.effort().leavesRead() * (algorithm == Algorithm.MTDF ? 10 : 9) / 10);

        assertThatThrownBy(() -> solveByWork(1, tree, first.withCheckpoint(file).withTimeout(Duration.ZERO)))
                .isInstanceOf(SolveTimeoutException.class);
        Solution solution = null;
        for (int attempt = 0; solution == null; attempt++) {
            try {
                Duration slice = whole.dividedBy(16).multipliedBy(attempt + 1);
                solution = solveByWork(new int[] {1, 8, 2}[attempt % 3], tree, resumed.withTimeout(slice));
            } catch (SolveTimeoutException timeout) {
                assertThat(expected.value()).isBetween(timeout.lowerBound(), timeout.upperBound());
            }
        }
        assertThat(solution.value()).isEqualTo(expected.value());
        assertThat(solution.bestMove()).isEqualTo(expected.bestMove());
        assertThat(solution.colours()).isEqualTo(expected.colours());
        assertThat(solution.effort().algorithm()).isEqualTo(algorithm);
        assertThat(solution.effort().seed()).isEqualTo(5);
        assertThat(solver.solve(tree, resumed).effort().leavesRead()).isZero();
    }

    /** Solves by a clock that moves only when a worker looks at it, which it does at every step. */
    private static Solution solveByWork(int threads, Tree tree, Options options) {
        AtomicLong now = new AtomicLong();
        try (Solver timed = Solver.builder()
                .threads(threads)
                .grainNanos(0)
                .clock(() -> now.addAndGet(ForkJoinTask.inForkJoinPool() ? 1000 : 0))
                .build()) {
            return timed.solve(tree, options);
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NEGASCOUT", "MTDF"},
            mode = EnumSource.Mode.EXCLUDE)
    void aGameStoppedAtAnyPointResumesAtAnyThreadCount(Algorithm algorithm) {
        int stops = 0;
        for (int seed = 0; seed < 30; seed++) {
            GraphGame game = new GraphGame(seed, algorithm == Algorithm.AUTO ? 400 : 60);
            Options options = Options.DEFAULTS.withAlgorithm(algorithm).withCheckpoint(folder.resolve("game" + seed));
            GameSolution<Integer> solution = null;
            for (int attempt = 0; solution == null; attempt++) {
                try (Solver other = Solver.builder()
                        .threads(new int[] {1, 8, 2}[attempt % 3])
                        .grainNanos(0)
                        .build()) {
                    solution = other.solve(closingAfter(4 << attempt, game, other), options);
                } catch (CancellationException closed) {
                    stops++;
                }
            }
            game.plain.check(0, solution, algorithm == Algorithm.AUTO);
        }
        assertThat(stops).isGreaterThan(10);
    }

    @Test
    void aGameResumesWithItsCostlyEntries() {
        Game<?, ?> game = Games.named("connect4:width=6,height=5");
        Options options = Options.DEFAULTS.withCheckpoint(folder.resolve("solve"));
        long whole = solver.solve(game, options).effort().leavesRead();

        // The finished file gives the answer at once, and fills the table, which then serves a fresh solve.
        TranspositionTable table = new TranspositionTable(game);
        assertThat(solver.solve(game, options.withTable(table)).effort().leavesRead())
                .isZero();
        assertThat(solver.solve(game, Options.DEFAULTS.withTable(table))
                        .effort()
                        .leavesRead())
                .isLessThan(whole / 5);
    }

    @Test
    void anotherGameOrQuestionIsRefused() {
        Options options = Options.DEFAULTS.withCheckpoint(folder.resolve("solve"));
        Game<?, ?> game = Games.named("connect4:width=5,height=4,moves=12");
        solver.solve(game, options);

        assertThatThrownBy(() -> solver.solve(Games.named("connect4:width=5,height=4,moves=54"), options))
                .hasMessageContaining("belongs to another game");
        assertThatThrownBy(() -> solver.solve(game, options.withWeak(true))).hasMessageContaining("another question");
        assertThatThrownBy(() -> solver.isAtLeast(game, Value.of(0), options)).hasMessageContaining("another question");
    }

    /** The file's moves and entries mean something only while the cursor's order and keys stay as they were. */
    @Test
    void aGamesFileOfVersionTwoStillResumes() throws IOException {
        Path file = folder.resolve("solve");
        try (InputStream fixture = CheckpointTest.class.getResourceAsStream("connect4-2.checkpoint")) {
            Files.copy(fixture, file);
        }
        Game<?, ?> game = Games.named("connect4:width=6,height=5");
        try (Solver sequential = Solver.builder().threads(1).build()) {
            GameSolution<?> resumed = sequential.solve(game, Options.DEFAULTS.withCheckpoint(file));
            GameSolution<?> fresh = sequential.solve(game);

            assertThat(resumed.value()).isEqualTo(fresh.value());
            assertThat(resumed.effort().leavesRead())
                    .isBetween(1L, fresh.effort().leavesRead() * 9 / 10);
        }
    }

    @Test
    void theEntriesOfRecordKeysAreSavedToo() {
        CellGame game = new CellGame(1, 13);
        Options options = Options.DEFAULTS.withSeed(1).withCheckpoint(folder.resolve("solve"));
        Options withTable = Options.DEFAULTS.withSeed(1).withTable(new TranspositionTable(game));
        try (Solver sequential = Solver.builder().threads(1).build()) {
            GameSolution<Integer> whole = sequential.solve(game, options);
            sequential.solve(game, withTable.withCheckpoint(folder.resolve("solve")));
            GameSolution<Integer> again = sequential.solve(game, withTable);

            assertThat(again.value()).isEqualTo(whole.value());
            assertThat(again.effort().leavesRead()).isLessThan(whole.effort().leavesRead() * 2 / 3);
        }
    }

    /** Returns a game that closes a solver once its workers have played so many moves. */
    private static Game<Integer, Integer> closingAfter(int plays, GraphGame game, Solver solver) {
        AtomicInteger left = new AtomicInteger(plays);
        return new WatchedGame<>(game, (method, state) -> {
            if (method.equals("play") && ForkJoinTask.inForkJoinPool() && left.decrementAndGet() == 0) {
                solver.close();
            }
        });
    }

    @Test
    void runningOutOfMemoryLeavesTheLastSaveAlone() throws IOException {
        Path file = folder.resolve("solve");
        AtomicInteger left = new AtomicInteger(Integer.MAX_VALUE);
        AtomicReference<byte[]> lastSave = new AtomicReference<>();
        Tree tree = new WatchedTree(Trees.generate("adversary:depth=16"), leaf -> {
            if (left.decrementAndGet() == 0) {
                lastSave.set(assertDoesNotThrow(() -> Files.readAllBytes(file)));
                throw new OutOfMemoryError("feigned");
            }
        });
        try (Solver sequential = Solver.builder().threads(1).grainNanos(0).build()) {
            left.set(200);
            Options options =
                    Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA).withCheckpoint(file);
            assertThatThrownBy(() -> sequential.solve(tree, options)).isInstanceOf(OutOfMemoryError.class);
        }

        assertThat(file).hasBinaryContent(lastSave.get());
    }

    @Test
    void anInterruptSavesFirst() throws IOException {
        Path file = folder.resolve("solve");
        Thread caller = Thread.currentThread();
        Options options = Options.DEFAULTS.withCheckpoint(file);
        Tree tree = Trees.generate("hard:depth=56");
        assertThatThrownBy(() -> solver.solve(tree, options.withTimeout(Duration.ZERO)))
                .isInstanceOf(SolveTimeoutException.class);
        long unstarted = Files.size(file);
        Options interrupting = options.withListener(progress -> {
            if (progress.fraction() > 0) {
                caller.interrupt();
            }
        });
        assertThatThrownBy(() -> solver.solve(tree, interrupting)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(Files.size(file)).isGreaterThan(unstarted);
        assertThat(folder.toFile().list()).containsExactly("solve");
    }

    @Test
    void aContradictionIsRefusedAndTheFileLeftAlone() throws IOException {
        Path file = folder.resolve("solve");
        Options options = Options.DEFAULTS.withCheckpoint(file);
        Tree tree = Trees.generate("random:depth=12,p=0.6");
        solver.solve(tree, options.withSeed(1));
        byte[] before = Files.readAllBytes(file);
        assertRefused(Trees.generate("random:depth=12,p=0.6000001"), options, "belongs to another tree");
        assertRefused(Trees.generate("random:depth=12,p=0.6,seed=2"), options, "belongs to another tree");
        assertRefused(tree, options.withSeed(2), "for seed 1, not 2");
        assertRefused(tree, options.withAlgorithm(Algorithm.RANDOMIZED), "for algorithm auto, not randomized");
        assertThat(file).hasBinaryContent(before);
        Files.writeString(file, "my notes");
        assertRefused(tree, options, "not a treesolve checkpoint file");
        assertThat(file).hasContent("my notes");
    }

    @Test
    void treesThatDifferOnlyInAScoreAreToldApart() {
        Options options = Options.DEFAULTS.withCheckpoint(folder.resolve("solve"));
        solver.solve(Trees.parse("[[1,2],[3,4]]"), options);
        assertRefused(Trees.parse("[[1,2],[3,5]]"), options, "belongs to another tree");
        assertRefused(Trees.parse("[[2,1],[3,4]]"), options, "belongs to another tree");
    }

    @Test
    void aFileOfVersionOneStillResumes() throws IOException {
        Path file = folder.resolve("solve");
        try (InputStream fixture = CheckpointTest.class.getResourceAsStream("version-1.checkpoint")) {
            Files.copy(fixture, file);
        }
        Tree tree = Trees.generate("random:branching=20,depth=7,leaves=score");
        try (Solver sequential = Solver.builder().threads(1).build()) {
            Solution resumed = sequential.solve(tree, Options.DEFAULTS.withCheckpoint(file));
            Solution fresh = sequential.solve(
                    tree, Options.DEFAULTS.withAlgorithm(Algorithm.RANDOMIZED).withSeed(3));
            assertThat(resumed.value()).isEqualTo(fresh.value());
            assertThat(resumed.bestMove()).isEqualTo(fresh.bestMove());
            // The file's positions mean something only while the order of moves stays as it was.
            assertThat(fresh.effort().leavesRead()).isEqualTo(11_827_877);
            assertThat(resumed.effort().leavesRead()).isEqualTo(10_370_108);
        }
    }

    @Test
    void aFileTellsWhatItBelongsToAndWhatIsProven() throws IOException {
        Path file = folder.resolve("solve");
        Options options =
                Options.DEFAULTS.withCheckpoint(file, "v2").withSeed(4).withAlgorithm(Algorithm.MTDF);
        Tree tree = Trees.parse("[[0.5,2],[1/3,4]]");
        solver.solve(tree, options.withName("homework"));
        solver.solve(tree, options);
        Value half = solver.solve(tree).value();
        assertThat(CheckpointInfo.of(file))
                .contains(
                        new CheckpointInfo(3, "a tree, homework, version 'v2'", Algorithm.MTDF, 4, half, half, false));
        assertThat(CheckpointInfo.of(Files.writeString(file, "[1,2]"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"version-1.checkpoint,1,'random:branching=20,depth=7,leaves=score'", "connect4-2.checkpoint,2,"})
    void anOldFileTellsNoMoreThanResumingItDoes(String name, int version, String spec) throws IOException {
        Path file = folder.resolve("solve");
        try (InputStream fixture = CheckpointTest.class.getResourceAsStream(name)) {
            Files.copy(fixture, file);
        }
        CheckpointInfo info = CheckpointInfo.of(file).orElseThrow();
        Options options = Options.DEFAULTS.withCheckpoint(file);
        Value value = spec == null
                ? solver.solve(Games.named("connect4:width=6,height=5"), options)
                        .value()
                : solver.solve(Trees.generate(spec), options).value();
        assertThat(info.version()).isEqualTo(version);
        assertThat(info.belongsTo()).contains("fingerprint");
        assertThat(info.boundsAreRanks()).isTrue();
        assertThat(value).isBetween(info.lowerBound(), info.upperBound());
        assertThat(info.lowerBound().isFinite() || info.upperBound().isFinite()).isTrue();
    }

    private void assertRefused(Tree tree, Options options, String cause) {
        assertThatThrownBy(() -> solver.solve(tree, options))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
