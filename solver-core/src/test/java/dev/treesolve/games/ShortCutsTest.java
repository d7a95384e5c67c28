package dev.treesolve.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import dev.treesolve.rules.CodedRules;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the built-in games' cursors and codecs do only for speed, so that no value shows when it is lost. */
class ShortCutsTest {
    private static final String LARGE = "connect4:width=9,height=7,moves=";

    @Test
    void aTableOfConnectFourKeepsOneOfTwoMirrorImages() {
        assertThat(storedCode(Games.named("connect4"), 0)).isEqualTo(storedCode(Games.named("connect4"), 6));
        assertThat(storedCode(Games.named("connect4"), 0)).isNotEqualTo(storedCode(Games.named("connect4"), 1));
    }

    @Test
    void twoWaysToOneLargeConnectFourPositionShareAKey() {
        long[] one = new long[2];
        long[] other = new long[2];

        assertThat(cursorOf(Games.named(LARGE + "159")).key(one)).isTrue();
        assertThat(cursorOf(Games.named(LARGE + "951")).key(other)).isTrue();
        assertThat(one).isEqualTo(other);
    }

    /**
     * <pre>
     * . O O O . . . . .    X must not play under either end of O's row
     * . X O X . . . X X
     * </pre>
     */
    @Test
    void aLargeConnectFourSearchSkipsMovesThatUncoverAThreat() {
        assertThat(movesSearched(LARGE + "23428394")).containsExactlyInAnyOrder("2", "3", "4", "6", "7", "8", "9");
    }

    /** X has c4 and d4. A third stone beside them leaves a square at each end that would make four. */
    @Test
    void anMnkSearchTriesOnlyAMoveThatMakesTwoThreats() {
        assertThat(movesSearched("mnk:width=7,height=7,k=4,moves=c4/a1/d4/g7"))
                .hasSize(1)
                .isSubsetOf("b4", "e4");
    }

    private static <S, M> long storedCode(Game<S, M> game, int move) {
        S next = game.play(game.start(), game.moves(game.start()).get(move));
        Codec<S> codec = game.codec().orElseThrow();
        return CodedRules.of(game, codec).folded(codec.encode(next));
    }

    private static List<String> movesSearched(String spec) {
        Cursor<?> cursor = cursorOf(Games.named(spec));
        return IntStream.range(0, cursor.findMoves())
                .mapToObj(index -> cursor.move(index).toString())
                .toList();
    }

    private static <S> Cursor<?> cursorOf(Game<S, ?> game) {
        return game.cursor(game.start()).orElseThrow();
    }
}
