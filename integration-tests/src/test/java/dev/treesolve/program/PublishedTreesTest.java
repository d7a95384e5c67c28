package dev.treesolve.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Other people's trees and games, through the solvers, against their published answers. */
class PublishedTreesTest {
    @AutoClose
    private final Solver sequential = Solver.builder().threads(1).build();

    @AutoClose
    private final Solver parallel = Solver.builder().threads(8).build();

    @Test
    void courseTreesGiveTheirValueMoveAndLeafCount() throws IOException {
        List<String[]> rows = PublishedData.rows("trees/expected.tsv");
        assertThat(rows).hasSize(80);
        for (String[] row : rows) {
            Tree tree = Trees.reader()
                    .withRootMover(row[1].equals("min") ? Player.SECOND : null)
                    .open(PublishedData.file("trees/" + row[0]).toString());
            List<String> bestMoves = List.of(row[4].split(",", -1));
            Solution textbook = sequential.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA));
            assertThat(textbook.effort().leavesRead()).as(row[0]).isEqualTo(Long.parseLong(row[5]));
            assertThat(textbook.bestMove()).as(row[0]).hasValue(Integer.parseInt(bestMoves.get(0)) - 1);
            for (Algorithm algorithm : Algorithm.values()) {
                Solution solution = parallel.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm));
                assertThat(solution.value()).as(row[0]).hasToString(row[3]);
                assertThat(bestMoves)
                        .as(row[0])
                        .contains(Integer.toString(solution.bestMove().orElseThrow() + 1));
            }
        }
    }

    @Test
    void constantSumGamesGiveTheirPayoffs() throws IOException {
        List<String[]> rows = PublishedData.rows("efg/expected.tsv").stream()
                .filter(row -> row[1].matches("perfect/2p/(zero|constant)-sum/no-chance"))
                .toList();
        assertThat(rows).hasSize(10);
        for (String[] row : rows) {
            Tree tree = Trees.read(PublishedData.file("efg/" + row[0]));
            for (Algorithm algorithm : Algorithm.values()) {
                Solution solution = parallel.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm));
                assertThat(row[3].split("[ ,]+", -1))
                        .as(row[0])
                        .containsExactly(
                                solution.value().toString(),
                                tree.scale()
                                        .payoffSum()
                                        .orElseThrow()
                                        .plus(solution.value().negate())
                                        .toString());
            }
        }
    }

    @Test
    void everyGameOfPerfectInformationGivesItsPayoffsAndFirstBestMove() throws IOException {
        List<String[]> rows = PublishedData.rows("efg/expected.tsv").stream()
                .filter(row -> row[1].startsWith("perfect"))
                .toList();
        assertThat(rows).hasSize(29);
        for (String[] row : rows) {
            Solution solution;
            try (Solver solver = Solver.builder().threads(1).build()) {
                solution = solver.solve(
                        Games.readGeneral(PublishedData.file("efg/" + row[0])).asTree());
            }
            assertThat(solution.payoffs()).as(row[0]).map(Value::toString).containsExactly(row[3].split(",", -1));
            assertThat(
                            solution.bestMove().isEmpty()
                                    ? "-"
                                    : Integer.toString(solution.bestMove().getAsInt() + 1))
                    .as(row[0])
                    .isEqualTo(row[4].split(",", -1)[0]);
        }
    }
}
