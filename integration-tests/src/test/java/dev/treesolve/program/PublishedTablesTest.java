package dev.treesolve.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.Games;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class PublishedTablesTest {
    private static final List<String> MOVES_TO_MATE = List.of(
            "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
                    .split(" ", -1));

    /** Checks the answer of {@code table --by-remoteness} for a Connect Four board such as 5x4. */
    public static void checkRemoteness(String board, JsonNode table) throws IOException {
        List<String> found = new ArrayList<>();
        for (JsonNode row : table.get("byRemoteness")) {
            found.add(String.join(
                    " ",
                    board,
                    Integer.toString(found.size()),
                    row.get("moverWins").asText(),
                    row.get("moverLoses").asText(),
                    row.get("draws").asText()));
        }
        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(PublishedData.rows("connect4/remoteness.tsv").stream()
                        .filter(row -> row[0].equals(board))
                        .map(row -> String.join(" ", row))
                        .toList());
    }

    @Test
    void connectFourByRemoteness() throws Exception {
        checkRemoteness(
                "5x4",
                Program.treesolve("-Xmx64m", "table", "connect4:width=5,height=4", "--by-remoteness", "--json")
                        .finish()
                        .json());
    }

    @Test
    void everyRookEnding() throws IOException {
        try (Solver solver = Solver.builder().build()) {
            checkRookEndings(Games.named("krk"), solver);
        }
    }

    @Test
    void aTableThatCannotFitIsRefusedAndLeavesNoFile(@TempDir Path folder) throws Exception {
        Program.Exit exit = Program.treesolve(
                        "-Xmx256m",
                        "table",
                        "connect4",
                        "-o",
                        folder.resolve("table").toString())
                .finish();
        assertThat(exit.err()).contains("this table seems to have over").hasLineCount(1);
        assertThat(exit.status()).isEqualTo(3);
        assertThat(folder).isEmptyDirectory();
    }

    private static <S, M> void checkRookEndings(NamedGame<S, M> game, Solver solver) throws IOException {
        List<String> lines = Files.readAllLines(PublishedData.file("chess/krkopt.data"));
        Table<S, M> table = solver.tabulate(game, Options.DEFAULTS);
        assertThat(lines).hasSize(28_056).allSatisfy(line -> {
            String[] cells = line.split(",", -1);
            String position = cells[0] + cells[1] + "/" + cells[2] + cells[3] + "/" + cells[4] + cells[5] + "/b";
            Table.Entry<M> entry = table.lookUp(game.position(position)).orElseThrow();
            assertThat(
                            entry.value().equals(Value.of(0))
                                    ? "draw"
                                    : MOVES_TO_MATE.get(entry.remoteness().orElseThrow() / 2))
                    .isEqualTo(cells[6]);
        });
    }
}
