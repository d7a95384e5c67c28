package dev.treesolve.solver;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every search of a game, with every hook, against plain minimax. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class GameAgreementTest {
    @AutoClose
    private final Solver solver;

    GameAgreementTest(int threads) {
        solver = Solver.builder().threads(threads).grainNanos(0).build();
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NEGASCOUT", "MTDF"},
            mode = EnumSource.Mode.EXCLUDE)
    void randomGames(Algorithm algorithm) {
        for (int seed = 0; seed < 150; seed++) {
            GraphGame game = new GraphGame(seed, 60);
            Options options = Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed);
            game.plain.check(0, solver.solve(game, options), algorithm == Algorithm.AUTO);
        }
    }

    @Test
    void weakSolvesFindWhoWinsButNotHowSoon() {
        for (int seed = 0; seed < 150; seed++) {
            GraphGame game = new GraphGame(seed, 300);
            game.plain.checkAuto(0, solver.solve(game, Options.DEFAULTS.withWeak(true)), true);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 500, 1 << 20})
    void aTableOfAnySizeServesManySolvesAtOnce(long bytes) {
        for (int seed = 0; seed < 30; seed++) {
            GraphGame game = new GraphGame(seed, 1500);
            Options shared = Options.DEFAULTS.withTable(new TranspositionTable(game, bytes));
            List<Integer> starts = game.moves(0);
            IntStream.range(0, 2 * starts.size()).parallel().forEach(job -> {
                int start = starts.get(job / 2);
                boolean weak = job % 2 == 0;
                game.plain.checkAuto(start, solver.solve(game, start, shared.withWeak(weak)), weak);
            });
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "tictactoe 9",
                "mnk:width=4,height=3,k=3 9",
                "mnk:width=4,height=4,k=4 8",
                "mnk:width=8,height=8,k=7 6",
                "mnk:width=5,height=1,k=1 5",
                "nim:heaps=2/3/3/5 9",
                "connect4:width=4,height=4 11",
                "connect4:width=7,height=6 10",
                "connect4:width=8,height=7 9",
                "connect4:width=9,height=6 9",
                "connect4:width=9,height=7 8",
                "connect4:width=12,height=1 9",
                "connect4:width=2,height=9 12",
                "othello:size=4 10",
                "othello:size=6 8",
                "othello:size=8 8"
            })
    void endingsOfTheBuiltInGames(String spec, int plies) {
        checkEndings(Games.named(spec), plies);
    }

    private <S, M> void checkEndings(Game<S, M> game, int plies) {
        PlainGame<S, M> plain = new PlainGame<>(game);
        Random random = new Random(solver.threads());
        for (long bytes : new long[] {64, 1 << 20}) {
            Options options = Options.DEFAULTS.withTable(new TranspositionTable(game, bytes));
            for (int round = 0; round < 4; round++) {
                List<S> states = longGame(game, random);
                S state = states.get(Math.max(0, states.size() - 1 - plies));
                plain.checkAuto(state, solver.solve(game, state, options.withWeak(round == 0)), round == 0);
            }
        }
    }

    /** Returns the longest of some random games that put off their end, so that few squares are left near it. */
    private static <S, M> List<S> longGame(Game<S, M> game, Random random) {
        List<S> longest = List.of();
        for (int attempt = 0; attempt < 12; attempt++) {
            List<S> states = new ArrayList<>(List.of(game.start()));
            for (S state = game.start(); !game.moves(state).isEmpty(); states.add(state)) {
                S from = state;
                List<M> moves = new ArrayList<>(game.moves(from));
                Collections.shuffle(moves, random);
                state = moves.stream()
                        .map(move -> game.play(from, move))
                        .filter(next -> !game.moves(next).isEmpty())
                        .findFirst()
                        .orElseGet(() -> game.play(from, moves.get(0)));
            }
            longest = states.size() > longest.size() ? states : longest;
        }
        return longest;
    }
}
