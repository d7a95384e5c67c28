package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import dev.treesolve.rules.Grades;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cursors of games of lines leave much out, so their keys, bounds and moves are held against minimax in bulk. */
class LineCursorsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "connect4:width=4,height=4 0 1",
                "connect4:width=5,height=4 8 10",
                "connect4:width=4,height=6 10 10",
                "connect4:width=7,height=6 28 30",
                "connect4:width=8,height=7 44 10",
                "mnk:width=4,height=3,k=3 0 1",
                "mnk:width=9,height=2,k=3 8 8",
                "mnk:width=5,height=4,k=4 10 8"
            })
    void inEveryPositionThatFollowsSome(String spec, int plies, int starts) {
        check(Games.named(spec), plies, starts);
    }

    private static <S, M> void check(Game<S, M> game, int plies, int starts) {
        PlainGame<S, M> plain = new PlainGame<>(game);
        Random random = new Random(plies);
        Map<List<Object>, PlainGame.Worth> byKey = new HashMap<>();
        Set<S> seen = new HashSet<>();
        int unfinished = 0;
        for (int start = 0; start < starts; start++) {
            S first = quietPosition(game, plies, random);
            unfinished += visit(game, first, game.cursor(first).orElseThrow(), plain, byKey, seen);
        }
        assertThat(byKey.size()).isBetween(100, unfinished - 1);
    }

    private static <S, M> int visit(
            Game<S, M> game,
            S state,
            Cursor<M> cursor,
            PlainGame<S, M> plain,
            Map<List<Object>, PlainGame.Worth> byKey,
            Set<S> seen) {
        int count = seen.add(state) ? cursor.findMoves() : 0;
        if (count == 0) {
            return 0;
        }
        long[] key = new long[2];
        cursor.key(key);
        PlainGame.Worth worth = plain.worth(state);
        assertThat(byKey.computeIfAbsent(List.of(key[0], key[1], cursor.mover()), fresh -> worth))
                .isEqualTo(worth);
        long grade = Grades.ofScore(worth.value(), worth.plies());
        assertThat(grade)
                .isBetween(Grades.ofLowerBound(cursor.lowerBound(), 0), Grades.ofUpperBound(cursor.upperBound(), 0));
        assertThat(IntStream.range(0, count).mapToObj(cursor::move)).containsAnyElementsOf(plain.bestMoves(state));
        int visited = 1;
        for (int move = 0; move < count; move++) {
            S next = game.play(state, cursor.move(move));
            cursor.play(move);
            visited += visit(game, next, cursor, plain, byKey, seen);
            cursor.undo();
        }
        return visited;
    }

    /** Plays at random among the moves that the cursor offers, until a game stays open for long enough. */
    private static <S, M> S quietPosition(Game<S, M> game, int plies, Random random) {
        Cursor<M> cursor = game.cursor(game.start()).orElseThrow();
        S state = game.start();
        for (int ply = 0; ply < plies; ply++) {
            int count = cursor.findMoves();
            if (count == 0 || cursor.lowerBound() == cursor.upperBound()) {
                return quietPosition(game, plies, random);
            }
            int move = random.nextInt(count);
            state = game.play(state, cursor.move(move));
            cursor.play(move);
        }
        return state;
    }
}
