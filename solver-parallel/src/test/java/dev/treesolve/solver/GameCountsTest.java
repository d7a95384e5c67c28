package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the leaves that one thread reads, so that no change to the search of games goes unnoticed. */
class GameCountsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            tictactoe ALPHA_BETA 6740
            tictactoe RANDOMIZED 5016
            tictactoe AUTO 41
            othello:size=4 ALPHA_BETA 3702
            othello:size=4 RANDOMIZED 3594
            othello:size=4 AUTO 133
            connect4:width=5,height=5 AUTO 29534
            connect4:moves=5554224333234511764415115 AUTO 34
            connect4:moves=274552224131661 AUTO 9633
            mnk:width=4,height=4,k=4 AUTO 17
            nim:heaps=3/5/7/9 AUTO 4821
            """)
    void oneThreadReadsTheSameLeavesHoweverOftenItShares(String spec, Algorithm algorithm, long leaves) {
        requireCount(Games.named(spec), algorithm, 1 << 16, leaves);
    }

    /** The first needs the trial, every context of the policy, and playouts. The second has no memory for playouts. The third times a win. */
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            connect4:width=5,height=4 100000000 42361
            connect4:width=4,height=4 200000 3310
            mnk:width=5,height=4,k=3 100000000 10181
            """)
    void soDoesASearchThatLearnsItsOrder(String spec, long tableBytes, long leaves) {
        requireCount(new RulesOnly<>(Games.named(spec)), Algorithm.AUTO, tableBytes, leaves);
    }

    @Test
    void soDoesASuggestionToAGivenDepth() {
        try (Solver solver = Solver.builder().threads(1).build()) {
            assertThat(leavesOfSuggestion(solver, new RulesOnly<>(Games.named("connect4"))))
                    .isEqualTo(12718);
        }
    }

    private static <S> long leavesOfSuggestion(Solver solver, Game<S, ?> game) {
        Evaluation<S> arbitrary = state -> state.toString().hashCode() % 100;
        return solver.adviser(game, arbitrary).suggest(game.start(), 6).effort().leavesRead();
    }

    private static void requireCount(Game<?, ?> game, Algorithm algorithm, long tableBytes, long leaves) {
        // A grain of 0 shares every node with the frontier, and an endless one none.
        for (long grainNanos : new long[] {0, 100_000, 1L << 40}) {
            try (Solver solver =
                    Solver.builder().threads(1).grainNanos(grainNanos).build()) {
                Options options = Options.DEFAULTS
                        .withAlgorithm(algorithm)
                        .withSeed(1)
                        .withTable(new TranspositionTable(game, tableBytes));
                assertThat(solver.solve(game, options).effort().leavesRead()).isEqualTo(leaves);
            }
        }
    }
}
