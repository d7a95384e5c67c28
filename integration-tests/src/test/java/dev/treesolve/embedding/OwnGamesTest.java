package dev.treesolve.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.proof.Proofs;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.GameSolution;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games written against the public API alone. */
class OwnGamesTest {
    @AutoClose
    private final Solver solver = Solver.builder().build();

    @ParameterizedTest
    @CsvSource({"4, 3, 8", "6, 1, 2"})
    void kalahIsWonByItsKnownMargin(int pits, int seeds, long margin) {
        Kalah kalah = new Kalah(pits, seeds);
        Games.check(kalah, 20, 1);
        GameSolution<Integer> solution = solver.solve(kalah);
        Kalah.Board board = kalah.start();
        for (int pit : solution.line()) {
            board = kalah.play(board, pit);
        }
        assertThat(solution.value()).isEqualTo(Value.of(margin));
        assertThat(kalah.score(board)).isEqualTo(margin);
    }

    @ParameterizedTest
    @CsvSource({"3, FIRST", "4, FIRST", "5, SECOND"})
    void domineeringHasItsKnownWinner(int size, Outcome winner) {
        assertThat(solver.solve(new Domineering(size)).outcome()).isEqualTo(winner);
    }

    @Test
    void breakthroughHasItsKnownWinner() {
        Games.check(new Breakthrough(3, 5), 5, 1);

        assertThat(solver.solve(new Breakthrough(3, 5)).outcome()).isEqualTo(Outcome.SECOND);
    }

    /** In board order the two take 5 and 20 million moves. */
    @Test
    void movesInBoardOrderAreSoonTriedInABetterOne() {
        Counted<?, ?> hex = new Counted<>(new Hex(4));
        Counted<?, ?> domineering = new Counted<>(new Domineering(6));

        assertThat(hex.solve().outcome()).isEqualTo(Outcome.FIRST);
        assertThat(domineering.solve().outcome()).isEqualTo(Outcome.FIRST);
        assertThat(hex.plays()).isLessThan(50_000);
        assertThat(domineering.plays()).isLessThan(350_000);
    }

    /** In the learnt order this takes several times as many. */
    @Test
    void aGoodOrderIsKept() {
        Counted<?, ?> ours = new Counted<>(new Kalah(4, 3));
        Counted<?, ?> plain = new Counted<>(new Kalah(4, 3));
        ours.solve();
        try (Solver sequential = Solver.builder().threads(1).build()) {
            sequential.solve(plain, Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA));
        }

        assertThat(ours.plays()).isLessThan(plain.plays() * 103 / 100);
    }

    @Test
    void aKeyWithManyEqualHashCodesIsAsGoodAsALong() {
        Breakthrough game = new Breakthrough(3, 5);
        Counted<?, ?> byLong = new Counted<>(game);
        Counted<?, ?> byRecord = new Counted<>(game, board -> board);
        Counted<?, ?> byList = new Counted<>(game, board -> List.of(board.first(), board.second()));
        Stream.of(byLong, byRecord, byList).forEach(Counted::solve);

        assertThat(byRecord.plays()).isLessThan(byLong.plays() * 6 / 5);
        assertThat(byList.plays()).isLessThan(byLong.plays() * 3 / 2);
        // A state that is its own key is looked up before its moves are listed.
        assertThat(byRecord.listings()).isLessThan(byRecord.plays() * 9 / 10);
        assertThat(byLong.listings()).isLessThanOrEqualTo(byLong.plays() + 100);
    }

    @Test
    void kalahKeepsItsMarginWithAKeyAndBounds() {
        KeyedKalah kalah = new KeyedKalah(new Kalah(6, 2));
        Games.check(kalah, 20, 1);

        assertThat(solver.solve(kalah).value()).isEqualTo(Value.of(10));
    }

    /** In the game's own order this takes 760,000 moves. */
    @Test
    void movesThatBankPointsAreTriedFirst() {
        Counted<?, ?> kalah = new Counted<>(new KeyedKalah(new Kalah(5, 3)));

        assertThat(kalah.solve().value()).isEqualTo(Value.of(8));
        assertThat(kalah.plays()).isLessThan(300_000);
    }

    @ParameterizedTest
    @CsvSource({"1", "2", "8"})
    void theGreedyOrderChangesNoValue(int threads) {
        Kalah rules = new Kalah(4, 3);
        SplittableRandom random = new SplittableRandom(threads);
        try (Solver many = Solver.builder().threads(threads).build()) {
            for (int round = 0; round < 12; round++) {
                Kalah.Board board = rules.start();
                for (int ply = 0; ply < round % 4; ply++) {
                    List<Integer> moves = rules.moves(board);
                    board = rules.play(board, moves.get(random.nextInt(moves.size())));
                }
                Options plain = Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA);

                assertThat(many.solve(new KeyedKalah(rules), board, Options.DEFAULTS)
                                .value())
                        .isEqualTo(solver.solve(rules, board, plain).value());
            }
        }
    }

    @Test
    void anUnfoldedGameCanBeColouredAndProved(@TempDir Path folder) throws Exception {
        Kalah kalah = new Kalah(3, 2);
        Value value = solver.solve(kalah).value();
        Tree tree = Games.unfold(kalah);
        solver.prove(tree, folder.resolve("proof"), Options.DEFAULTS);
        assertThat(Proofs.verify(tree, folder.resolve("proof")).value()).isEqualTo(value);
        assertThat(solver.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE))
                        .value())
                .isEqualTo(value);
    }
}
