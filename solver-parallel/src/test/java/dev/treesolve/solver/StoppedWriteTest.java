package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.tree.Tree;
import java.nio.file.Path;
import java.time.Duration;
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
