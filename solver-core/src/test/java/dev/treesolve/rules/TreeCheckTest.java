package dev.treesolve.rules;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeCheckTest {
    /** A sound binary tree of depth 3, numbered as a heap is. */
    private static class Heap implements Tree {
        @Override
        public long root() {
            return 1;
        }

        @Override
        public int childCount(long node) {
            return node < 8 ? 2 : 0;
        }

        @Override
        public long child(long node, int move) {
            return 2 * node + move;
        }

        @Override
        public Player mover(long node) {
            return Player.FIRST;
        }

        @Override
        public long rank(long leaf) {
            return leaf == 13 ? -1 : 1;
        }

        @Override
        public Scale scale() {
            return Scale.WIN_LOSS;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard:depth=40", "random:depth=9,leaves=wdl", "ordered:depth=4", "ragged:depth=12"})
    void soundTreesPass(String spec) {
        assertThatCode(() -> Trees.check(Trees.generate(spec), 100, 1)).doesNotThrowAnyException();
    }

    @Test
    void zeroIsNoRankOfWinsAndLosses() {
        assertFault("rank 0, but the ranks of Scale.WIN_LOSS are -1 and 1, after the moves 1, 0, 1 ", new Heap() {
            @Override
            public long rank(long leaf) {
                return Math.max(0, super.rank(leaf));
            }
        });
    }

    @Test
    void aScoreIsNotItsRank() {
        assertFault("rank -1, but the ranks of its scale are from 0 to 3", new Heap() {
            @Override
            public Scale scale() {
                return Scale.of(List.of(Value.of(-1), Value.of(1)));
            }
        });
    }

    @Test
    void aNegativeCountIsFound() {
        assertFault("childCount is -1", new Heap() {
            @Override
            public int childCount(long node) {
                return node < 8 ? 2 : -1;
            }
        });
    }

    @Test
    void aMissingMoverIsFound() {
        assertFault("mover returned null, at the root", new Heap() {
            @Override
            public Player mover(long node) {
                return null;
            }
        });
    }

    @Test
    void aCycleIsFound() {
        assertFault("never ends", new Heap() {
            @Override
            public long child(long node, int move) {
                return node == 3 ? 1 : super.child(node, move);
            }
        });
    }

    @Test
    void aMethodThatThrowsIsNamed() {
        assertFault("rank threw java.lang.ArithmeticException", new Heap() {
            @Override
            public long rank(long leaf) {
                throw new ArithmeticException();
            }
        });
    }

    @Test
    void leavesThatChangeAreFound() {
        assertFault("not pure", new Heap() {
            private long reads;

            @Override
            public long rank(long leaf) {
                return ++reads % 5 == 0 ? 1 : -1;
            }
        });
    }

    private static void assertFault(String message, Tree tree) {
        assertThatThrownBy(() -> Trees.check(tree, 100, 1))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }
}
