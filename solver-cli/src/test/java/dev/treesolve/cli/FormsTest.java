package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Trees and positions as people write them. */
class FormsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [4, 11, -2, 7, 15, 1, 6, 8]           | --branching=2    | 8
            {"0": [1, 2], "1": 14, "2": 9}        | --form=adjacency | 14
            {"game": [[4, 11], [1, 8]]}           | --form=Wrapped   | 4
            {"game": [[4, 11], [1, 8]]}           | --form=plain     | 8
            """)
    void anOptionGivesTheOtherReading(String text, String option, String value) throws IOException {
        assertThat(Invocation.piping(text, "solve", "-", option, "--json")
                        .json()
                        .get("value")
                        .asText())
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -            | --branching=1    | at least 2
            -            | --form=flat      | adjacency or wrapped
            -            | --first-column=0 | only for connect4
            nim          | --first-column=0 | only for connect4
            connect4     | --first-column=2 | at most 1
            nim          | --branching=2    | --branching is only for
            hard:depth=2 | --form=wrapped   | --form is only for
            """)
    void anOptionThatCannotApplyIsRefused(String source, String option, String cause) {
        Invocation run = Invocation.piping("[1, 2]", "solve", source, option);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void aBatchRefusesOnlyTheLineWithTwoReadings(@TempDir Path folder) throws IOException {
        String lines = "{\"gäme\": [[4, 11], [1, 8]]}\r\n[2,5, 1]\r\n";
        Path file = Files.writeString(folder.resolve("trees"), lines, StandardCharsets.UTF_16);
        Invocation run = Invocation.of("solve", file.toString(), "--batch");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out().lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"value\":\"4\""),
                        second -> assertThat(second).contains("line 2, column 2", "--form plain"));
    }

    @Test
    void aProofOfAGameWithCyclesIsRefusedInFewWords() {
        Invocation run = Invocation.of("prove", "krk", "--threads=1");

        assertThat(run.err()).contains("the game loops").hasSizeLessThan(200);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void columnsCanCountFromZero() throws IOException {
        String list = "101010\n4264552652214\n";

        assertThat(Invocation.piping("101010", "solve", "connect4", "--positions", "-")
                        .err())
                .contains("--first-column 0");
        assertThat(Invocation.piping(list, "solve", "connect4", "--positions", "-", "--first-column", "0")
                        .out()
                        .lines())
                .containsExactly("101010 18", "4264552652214 14");
        assertThat(Invocation.of("solve", "connect4:moves=101010", "--first-column", "0")
                        .out())
                .contains("2 (column 1)");
    }

    @Test
    void theBestMoveSaysWhichNumberIsTheColumn() {
        assertThat(Invocation.of("solve", "connect4:moves=111111545454", "--line", "--all-moves")
                        .out())
                .contains("Best move:  4 (column 5)", "Best line:  4 (column 5)", "1 (column 2)");
    }

    @Test
    void aTableIsAskedInEitherCountingHoweverItWasMade(@TempDir Path folder) throws IOException {
        String table = folder.resolve("table").toString();
        Invocation.of("table", "connect4:width=4,height=2,moves=00", "--first-column", "0", "-o", table);

        JsonNode fromOne = Invocation.of("query", table, "1144", "--json").json();
        JsonNode fromZero = Invocation.of("query", table, "0033", "--first-column", "0", "--json")
                .json();

        assertThat(fromOne.findValuesAsText("label")).containsExactlyInAnyOrder("2", "3");
        assertThat(fromZero.findValuesAsText("label")).containsExactlyInAnyOrder("1", "2");
    }

    @Test
    void aBoardThatStartsWithADashIsNoOption(@TempDir Path folder) throws IOException {
        String table = folder.resolve("table").toString();
        Invocation.of("table", "tictactoe", "-o", table);

        assertThat(Invocation.of("query", table, "---XX-OO-", "--json")
                        .json()
                        .get("remoteness")
                        .asInt())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c4c5b6d3c2a7d6e7d7e3b5d2f7b1b7c6e6e8d1a8c7a4b8c3f5e1b3c1b2a2d8f8a1f6g7g4b4a3g8a6g5g6a5h7h3g3g2h6f2g1f4h8h5f3 | -10
            ******---************O*O****O*O-**OOOOOO*O*OOOOO***OOOOO*-*O-*** *                                           | 20
            """)
    void othelloReadsTranscriptsAndTheSymbolsOfEdax(String line, String score) {
        assertThat(Invocation.piping(line, "solve", "othello", "--positions", "-")
                        .out()
                        .strip())
                .endsWith(" " + score);
    }
}
