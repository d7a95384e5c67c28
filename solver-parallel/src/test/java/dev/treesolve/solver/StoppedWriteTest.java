package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoppedWriteTest {
    @TempDir
    private Path folder;

    /** The tree is too small for a report of progress, and would take 25 s to write. */
    @ParameterizedTest
    @ValueSource(strings = {"tree.txt", "tree.json", "tree.efg", "tree.gtree"})
    void slowLeavesDoNotHideTheTimeout(String name) {
        Tree slow = new WatchedTree(Trees.generate("random:depth=10"), leaf -> LockSupport.parkNanos(25_000_000));
        Options options = Options.DEFAULTS.withTimeout(Duration.ofMillis(100));
        try (Solver solver = Solver.builder().threads(2).build()) {
            assertThatThrownBy(() -> solver.storage(options).write(slow, folder.resolve(name)))
                    .isInstanceOf(SolveTimeoutException.class);
        }
        assertThat(folder).isEmptyDirectory();
    }

    /** Its shared nodes unfold to millions, and the time is up before the first. */
    @ParameterizedTest
    @ValueSource(strings = {"game.txt", "game.efg"})
    void aGeneralGameHeedsTheTimeout(String name) {
        GeneralGame game = GeneralGame.end("", List.of(Value.of(1), Value.of(-1)));
        for (int level = 0; level < 20; level++) {
            game = GeneralGame.decision("", 1, List.of(game, game));
        }
        Tree tree = game.asTree();
        Options options = Options.DEFAULTS.withTimeout(Duration.ZERO);
        try (Solver solver = Solver.builder().threads(1).build()) {
            assertThatThrownBy(() -> solver.storage(options).write(tree, folder.resolve(name)))
                    .isInstanceOf(SolveTimeoutException.class);
        }
        assertThat(folder).isEmptyDirectory();
    }

    /** The interrupt comes at the only leaf, so the file's channel is likely to see it before the job does. */
    @Test
    void anInterruptedWriteIsCancelled() {
        Thread caller = Thread.currentThread();
        Tree tree = new WatchedTree(Trees.parse("[1]"), leaf -> caller.interrupt());
        try (Solver solver = Solver.builder().threads(1).build()) {
            for (int attempt = 0; attempt < 20; attempt++) {
                assertThatThrownBy(() -> solver.storage(Options.DEFAULTS).write(tree, folder.resolve("tree.txt")))
                        .isInstanceOf(CancellationException.class);
                assertThat(Thread.interrupted()).isTrue();
            }
        }
        assertThat(folder).isEmptyDirectory();
    }
}
