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
