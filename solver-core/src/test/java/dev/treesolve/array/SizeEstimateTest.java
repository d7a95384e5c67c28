package dev.treesolve.array;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SizeEstimateTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ragged:depth=300,stop=0.7",
                "ragged:depth=3000,stop=0.74",
                "ragged:branching=200,depth=300,stop=0.985"
            })
    void aTreeWhoseBulkLiesBelowFewLinesIsRefused(String spec, @TempDir Path folder) {
        Tree tree = Trees.generate(spec);

        assertThat(SizeEstimate.nodes(tree)).isGreaterThan(1e18);
        assertThatThrownBy(() -> Census.measure(tree, Workers.CALLER)).hasMessageContaining("10^14");
        for (String name : new String[] {"tree.txt", "tree.gtree"}) {
            assertThatThrownBy(() -> Trees.write(tree, folder.resolve(name))).isInstanceOf(TooLargeException.class);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"depth=300,stop=0.8", "depth=30,stop=0.7", "depth=8,stop=0.2"})
    void aSmallTreeIsGuessedWithinAFactorOfThree(String shape) {
        for (int seed = 1; seed <= 10; seed++) {
            Tree tree = Trees.generate("ragged:" + shape + ",seed=" + seed);
            double nodes = (double) Census.measure(tree, Workers.CALLER).nodes();

            assertThat(SizeEstimate.nodes(tree)).isBetween(nodes / 3, nodes * 3);
        }
    }

    @Test
    void aTreeThatMightHaveBeenHugeButDiesOutIsCountedExactly() {
        int extinct = 0;
        for (int seed = 1; seed <= 40; seed++) {
            Tree tree = Trees.generate("ragged:branching=3,depth=3000,stop=0.49,seed=" + seed);
            double guess = SizeEstimate.nodes(tree);
            if (guess < 3000) {
                extinct++;
                assertThat(guess)
                        .isEqualTo((double) Census.measure(tree, Workers.CALLER).nodes());
            }
        }
        assertThat(extinct).isGreaterThan(10);
    }

    @Test
    void aHugeSubtreeThatTheEstimateMissesIsFoundByTheWalk() {
        Tree tree = new Needle();

        assertThat(SizeEstimate.nodes(tree)).isLessThan(1e8);
        assertThatThrownBy(() -> Census.measure(tree, Workers.CALLER)).hasMessageContaining("10^14");
    }

    /** Ten million moves end the game, and one leads to a binary tree of depth 60. A node is its height. */
    private static final class Needle implements Tree {
        private static final long ROOT = 61;

        @Override
        public long root() {
            return ROOT;
        }

        @Override
        public int childCount(long node) {
            return node == ROOT ? 10_000_001 : node == 0 ? 0 : 2;
        }

        @Override
        public long child(long node, int move) {
            return node == ROOT && move != 77 ? 0 : node - 1;
        }

        @Override
        public Player mover(long node) {
            return Player.FIRST;
        }

        @Override
        public long rank(long leaf) {
            return 1;
        }

        @Override
        public Scale scale() {
            return Scale.WIN_LOSS;
        }
    }
}
