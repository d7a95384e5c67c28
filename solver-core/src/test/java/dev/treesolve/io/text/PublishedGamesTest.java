package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.minimax;
import static dev.treesolve.io.text.Texts.nodeCount;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static dev.treesolve.io.text.Texts.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Other people's files, against answers found independently. They lie in the folder that treesolve.data names. */
class PublishedGamesTest {

    @TestFactory
    Stream<DynamicTest> trees() throws IOException {
        return eachRow("trees", (file, row) -> {
            Tree tree = read(file, row.get(1).equals("min") ? Player.SECOND : null);

            assertSolution(tree, row.get(2), row.get(3), row.get(4));
            assertThat(warnings(file)).isEmpty();
        });
    }

    @TestFactory
    Stream<DynamicTest> efgGames() throws IOException {
        return eachRow("efg", (file, row) -> {
            String kind = row.get(1);
            if (kind.startsWith("imperfect")) {
                assertThat(refusal(file)).contains("imperfect information: " + row.get(5));
            } else if (kind.matches("perfect/2p/(zero|constant)-sum/no-chance")) {
                assertSolvedGame(read(file), row);
            } else {
                assertParsedButRefused(file, kind, row.get(2));
            }
        });
    }

    private static void assertSolvedGame(Tree tree, List<String> row) throws IOException {
        for (Tree game : List.of(tree, read(Dialect.EFG.write(tree)))) {
            Value first = minimax(game, game.root());
            Value second = game.scale().payoffSum().orElseThrow().plus(first.negate());

            assertThat(first + "," + second).isEqualTo(row.get(3));
            assertSolution(game, row.get(2), first.toString(), row.get(4));
        }
    }

    private static void assertParsedButRefused(byte[] file, String kind, String nodes) throws IOException {
        if (!kind.contains("/2p/")) {
            assertThat(refusal(file)).contains("a game of " + kind.charAt("perfect/".length()) + " player");
        } else {
            assertThat(refusal(file)).contains(kind.endsWith("/chance") ? "a chance node" : "general-sum");
        }
        assertThat(nodeCount(read(file))).isEqualTo(Long.parseLong(nodes));
    }

    private static void assertSolution(Tree tree, String nodes, String value, String bestMoves) {
        Value best = minimax(tree, tree.root());
        StringJoiner moves = new StringJoiner(",");
        for (int move = 0; move < tree.childCount(tree.root()); move++) {
            if (minimax(tree, tree.child(tree.root(), move)).equals(best)) {
                moves.add(Integer.toString(move + 1));
            }
        }
        assertThat(nodeCount(tree)).isEqualTo(Long.parseLong(nodes));
        assertThat(best).hasToString(value);
        assertThat(moves).hasToString(bestMoves);
    }

    private interface RowCheck {
        void run(byte[] file, List<String> row) throws IOException;
    }

    private static Stream<DynamicTest> eachRow(String collection, RowCheck check) throws IOException {
        String data = System.getProperty("treesolve.data", "");
        if (data.isEmpty()) {
            // Surefire reports a skipped test, but says nothing of a skipped factory.
            return Stream.of(DynamicTest.dynamicTest(collection, () -> abort("treesolve.data names no folder")));
        }
        Path folder = Path.of(data, collection);
        List<String> lines = Files.readAllLines(folder.resolve("expected.tsv"));
        assertThat(lines).hasSizeGreaterThan(1);
        return lines.stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .map(row -> DynamicTest.dynamicTest(
                        row.get(0), () -> check.run(Files.readAllBytes(folder.resolve(row.get(0))), row)));
    }
}
