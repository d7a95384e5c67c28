package dev.treesolve.search.tree;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlowReadsTest {
    @Test
    void aLeafThatIsBeingReadHoldsUpOnlyItsOwnReaders() throws Exception {
        CompletableFuture<Void> begun = new CompletableFuture<>();
        CompletableFuture<Void> released = new CompletableFuture<>();
        Tree tree = Trees.uniform(200, 1, Scale.INTEGERS, leaf -> {
            if (leaf == 0) {
                begun.complete(null);
                released.join();
            }
            return leaf + 7;
        });
        SlowLeaves slow = new SlowLeaves(tree, new MemoryBudget(1 << 20), false);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            Future<Long> first = threads.submit(() -> slow.rank(tree.child(tree.root(), 0)));
            begun.get(1, MINUTES);
            Future<Long> others = threads.submit(() -> IntStream.range(1, 200)
                    .mapToLong(move -> slow.rank(tree.child(tree.root(), move)))
                    .sum());
            assertThat(others.get(1, MINUTES)).isEqualTo(199 * 107);

            Future<Long> again = threads.submit(() -> slow.rank(tree.child(tree.root(), 0)));
            released.complete(null);
            assertThat(first.get(1, MINUTES)).isEqualTo(again.get(1, MINUTES)).isEqualTo(7);
        } finally {
            released.complete(null);
            threads.shutdown();
        }
    }
}
