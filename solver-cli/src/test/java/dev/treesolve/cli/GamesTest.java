package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GamesTest {
    @Test
    void aWinComesWithItsDistanceAndScore() throws IOException {
        JsonNode json =
                Invocation.of("solve", "connect4:moves=121212", "--json").json();
        assertThat(json.get("bestMoveLabel").asText()).isEqualTo("1");
        assertThat(json.get("mover").asText()).isEqualTo("first");
        assertThat(json.get("remoteness").asInt()).isEqualTo(1);
        assertThat(json.get("score").asInt()).isEqualTo(18);
    }

    @Test
    void aSuggestionHasEitherAValueOrAnEstimate() throws IOException {
        JsonNode win = Invocation.of("suggest", "connect4:moves=2233", "--time", "1m", "--json")
                .json();
        assertThat(win.get("bestMoveLabel").asText()).isEqualTo("4");
        assertThat(win.get("exact").asBoolean()).isTrue();
        assertThat(win.get("value").asText()).isEqualTo("1");
        assertThat(win.has("estimate")).isFalse();

        JsonNode guess = Invocation.of("suggest", "othello:size=8", "--depth", "3", "--json")
                .json();
        assertThat(guess.get("exact").asBoolean()).isFalse();
        assertThat(guess.get("depth").asInt()).isEqualTo(3);
        assertThat(guess.has("value")).isFalse();
        assertThat(guess.get("estimate").isIntegralNumber()).isTrue();
    }

    @Test
    void aListOfPositionsGetsAMoveEach() {
        Invocation run =
                Invocation.piping("12131\n9\n575757\n", "suggest", "connect4", "--depth", "2", "--positions", "-");
        assertThat(run.out().lines()).containsExactly("12131 1", "575757 5");
        assertThat(run.err()).contains("line 2: move 1 ('9') is illegal");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aDrawHasNoRemoteness() throws IOException {
        JsonNode json = Invocation.of("solve", "tictactoe:moves=b2", "--all-moves", "--json")
                .json();
        assertThat(json.get("remoteness").isNull()).isTrue();
        assertThat(json.get("moves").findValuesAsText("value")).containsExactly("0", "1", "0", "1", "1", "0", "1", "0");
    }

    @Test
    void othelloIsWorthItsMargin() throws IOException {
        assertThat(Invocation.of("solve", "othello", "--json")
                        .json()
                        .get("value")
                        .asText())
                .isEqualTo("-10");
    }

    @Test
    void anIllegalMoveNamesItsPlaceAndTheOtherLinesAreSolved() {
        Invocation run = Invocation.piping(
                "121212 ignored\r\n\n# a comment\n1111111\n128\n12121212\n1212123\n",
                "solve",
                "connect4",
                "--positions",
                "-");
        assertThat(run.out().lines()).containsExactly("121212 18", "1212123 18");
        assertThat(run.err())
                .contains("line 4: move 7 ('1') is illegal: the column is full")
                .contains("line 5: move 3 ('8') is illegal: moves run from 1 to 7")
                .contains("line 6: move 8 ('2') is illegal: the game is already won");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void everyMoveHasItsScore() throws IOException {
        JsonNode connectFour = Invocation.of("solve", "connect4:moves=34425562671", "--all-moves", "--json")
                .json();
        JsonNode othello = Invocation.of("solve", "othello:moves=b1", "--all-moves", "--json")
                .json();

        assertThat(connectFour.get("moves").findValuesAsText("score"))
                .containsExactly("-4", "-2", "-4", "0", "-1", "-2", "-4");
        assertThat(othello.get("moves"))
                .isNotEmpty()
                .allSatisfy(move -> assertThat(move.get("score").asInt())
                        .isEqualTo(-move.get("value").asInt()));
        assertThat(Invocation.of("solve", "connect4:moves=111111545454", "--all-moves")
                        .out())
                .containsPattern("\\(column 5\\) +1 +15 +0 +best");
        assertThat(Invocation.of("solve", "nim", "--all-moves", "--json").out()).doesNotContain("score");
    }

    @Test
    void blanksInAPositionAreReadOrRefused() {
        Invocation heaps = Invocation.piping("2 5 7\n4 4\n3 4 1\n", "solve", "nim", "--positions", "-");

        assertThat(heaps.out().lines()).containsExactly("2/5/7 -1", "4/4 -1");
        assertThat(heaps.err()).contains("line 3: '3 4 1' has two readings").hasLineCount(1);
        assertThat(heaps.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "suggest", "bench"})
    void aDrawnBoardIsRefusedOnceThoughItsLastRowIsALegalPosition(String command) {
        Invocation run =
                Invocation.piping("0000000\n".repeat(5) + "1212122\n", command, "connect4", "--positions", "-");

        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("line 1: this is one row of a board").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aSpreadsheetsEmptyRowIsSkippedButNotItsError() {
        Invocation run =
                Invocation.piping("#POSITIONS\n121212;18\n;;\n#NUM!;3\n", "solve", "connect4", "--positions", "-");

        assertThat(run.out().lines()).containsExactly("121212 18");
        assertThat(run.err()).contains("line 4: ").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aWeakSolveGivesOnlyTheSign() {
        assertThat(Invocation.piping("121212\n", "solve", "connect4", "--positions", "-", "--weak")
                        .out()
                        .lines())
                .containsExactly("121212 1");
    }

    @Test
    void aGameWithNoScorePrintsValues() {
        assertThat(Invocation.piping("1/2/3\n1/2/3/second\n", "solve", "nim", "--positions", "-")
                        .out()
                        .lines())
                .containsExactly("1/2/3 -1", "1/2/3/second 1");
    }

    @Test
    void aPositionTooLargeToColourStopsOnlyItsOwnLine() {
        Invocation run =
                Invocation.piping("4\n1212121\n", "solve", "connect4", "--positions", "-", "--algorithm", "retrograde");
        assertThat(run.out()).startsWith("1212121 ");
        assertThat(run.err()).contains("line 1: retrograde plays every line");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aClosedOutputCancelsTheLinesThatAreLeft() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new String[] {"solve", "connect4:width=9,height=7", "--positions", "-"},
                new ByteArrayInputStream("1212121\n-\n5\n55\n555\n".getBytes(StandardCharsets.UTF_8)),
                closed,
                new PrintWriter(err));
        assertThat(err.toString()).contains("could not be written").hasLineCount(1);
        assertThat(status).isEqualTo(3);
    }

    @Test
    void aTimeoutStopsOnlyItsOwnLine() {
        // The second game is already over, so it needs no search that a slow machine could time out.
        Invocation run = Invocation.piping("-\n1212121\n", "solve", "connect4", "--positions", "-", "--timeout=100ms");
        assertThat(run.out().lines()).containsExactly("1212121 -18");
        assertThat(run.err()).contains("line 1");
        assertThat(run.status()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "connect4:width=17,height=7 | 128 bits",
                "mnk:width=9,height=9 | at most 64 squares",
                "nim:heaps=1/x | heap 2",
                "othello:position=XO/X | 16, 36 or 64 squares",
                "tictactoe:moves=a1/a1 | the square is taken",
                "conect4 | connect4",
                "hard --positions - | needs a game",
                "tictactoe --checkpoint no/such/file | folder does not exist"
            })
    void badInputNamesItsCause(String arguments, String cause) {
        Invocation run = Invocation.of(("solve " + arguments).split(" ", -1));
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }
}
