package dev.treesolve.rules;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameCheckTest {
    /** Take one or two from a pile; the last to take wins. A state is the pile and the turn, in a mutable list. */
    private static class Pile implements Game<List<Integer>, Integer> {
        @Override
        public List<Integer> start() {
            return new ArrayList<>(List.of(10, 0));
        }

        @Override
        public List<Integer> moves(List<Integer> state) {
            return List.of(1, 2).subList(0, Math.max(0, Math.min(2, state.get(0))));
        }

        @Override
        public List<Integer> play(List<Integer> state, Integer taken) {
            return new ArrayList<>(List.of(state.get(0) - taken, 1 - state.get(1)));
        }

        @Override
        public Player mover(List<Integer> state) {
            return state.get(1) == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(List<Integer> state) {
            return state.get(1) == 0 ? -1 : 1;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe",
                "mnk:width=4,height=3,k=3",
                "mnk:width=4,height=4,k=4",
                "nim:heaps=2/3/4",
                "connect4:width=4,height=4",
                "connect4:width=5,height=4",
                "connect4:width=3,height=7",
                "connect4:width=33,height=1",
                "connect4",
                "othello:size=4",
                "othello:size=8"
            })
    void theBuiltInGamesPass(String spec) {
        assertThatCode(() -> Games.check(Games.named(spec), 6, 1)).doesNotThrowAnyException();
    }

    @Test
    void aKeyMayMergePositionsOfEqualValue() {
        Pile merged = new Pile() {
            @Override
            public Object key(List<Integer> state) {
                return state.get(0) % 3;
            }
        };
        assertThatCode(() -> Games.check(merged, 30, 1)).doesNotThrowAnyException();
    }

    @Test
    void aMoveMayHoldAnArray() {
        @SuppressWarnings("ArrayRecordComponent")
        record Node(int[] depth) {}
        Game<Node, Node> game = Games.andOr(
                new Node(new int[0]),
                node -> node.depth.length < 3 ? List.of(new Node(new int[node.depth.length + 1])) : List.of(),
                node -> true,
                leaf -> true);
        assertThatCode(() -> Games.check(game, 3, 1)).doesNotThrowAnyException();
    }

    @Test
    void aKeyThatIsNeverTheSameTwiceIsReported() {
        assertFault("two keys of one position differ", new Pile() {
            @Override
            public Object key(List<Integer> state) {
                return new Object();
            }
        });
    }

    @Test
    void aKeyThatConflatesPositionsIsReported() {
        assertFault("a key conflates two positions", new Pile() {
            @Override
            public Object key(List<Integer> state) {
                return state.get(0) % 2;
            }
        });
    }

    @Test
    void aMutatedStateIsReported() {
        assertFault("a state was mutated by playing 1, at the start", new Pile() {
            @Override
            public List<Integer> play(List<Integer> state, Integer taken) {
                state.set(0, state.get(0) - taken);
                return state;
            }
        });
    }

    @Test
    void anUnstableListOfMovesIsReported() {
        Random random = new Random(1);
        assertFault("unstable", new Pile() {
            @Override
            public List<Integer> moves(List<Integer> state) {
                List<Integer> moves = new ArrayList<>(super.moves(state));
                Collections.shuffle(moves, random);
                return moves;
            }
        });
    }

    @Test
    void aWrongBoundIsReported() {
        assertFault("the upper bound, 0, is wrong", new Pile() {
            @Override
            public long upperBound(List<Integer> state) {
                return 0;
            }
        });
    }

    @Test
    void anOrderThatDropsTheBestMoveIsReported() {
        assertFault("every best move is left out", new Pile() {
            @Override
            public List<Integer> order(List<Integer> state, List<Integer> moves) {
                return moves.subList(0, 1);
            }
        });
    }

    private static void assertFault(String fault, Pile game) {
        assertThatThrownBy(() -> Games.check(game, 30, 1))
                .isInstanceOf(GameException.class)
                .hasMessageContaining(fault);
    }
}
