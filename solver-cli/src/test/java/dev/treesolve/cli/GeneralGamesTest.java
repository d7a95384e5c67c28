package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneralGamesTest {
    private static final String THREE_PLAYERS = """
            EFG 2 R "" { "A" "B" "C" }
            p "" 3 1 "" { "safe" "bet" } 0
            t "" 1 "" { 4 4 1 }
            c "" 1 "" { "heads" 1/2 "tails" 1/2 } 0
            t "" 2 "" { 1 0 3 }
            t "" 0
            """;

    private static final String BOX = "java:../examples/sources/ShutTheBox.java";

    @ParameterizedTest
    @ValueSource(strings = {"auto", "retrograde", "randomized", "alpha-beta"})
    void everyAlgorithmGivesTheExpectation(String algorithm) throws IOException {
        JsonNode json = Invocation.piping(
                        THREE_PLAYERS, "solve", "-", "--algorithm", algorithm, "--all-moves", "--json")
                .json();
        assertThat(json.get("payoffs")).hasToString("[\"1/2\",\"0\",\"3/2\"]");
        assertThat(json.get("value").asText()).isEqualTo("1/2");
        assertThat(json.get("outcome").isNull()).isTrue();
        assertThat(json.get("bestMoveLabel").asText()).isEqualTo("bet");
        assertThat(json.get("moves").findValuesAsText("value")).containsExactly("4", "1/2");
    }

    @Test
    void theBestMoveIsTheMoversAndNotTheFirstPlayers() {
        assertThat(Invocation.piping(THREE_PLAYERS, "solve", "-", "--all-moves").out())
                .contains("Best move:  2 (bet), for player 3")
                .containsPattern("2 \\(bet\\) .*0.5, 0, 1.5 +best");
    }

    @Test
    void shutTheBoxHasItsKnownValue() throws IOException {
        JsonNode json =
                Invocation.of("solve", BOX, "--all-moves", "--line", "--json").json();
        assertThat(json.get("value").asText()).isEqualTo("466473281/6530347008");
        assertThat(json.get("mover").isNull()).isTrue();
        assertThat(json.get("bestMove").isNull()).isTrue();
        assertThat(json.get("moves")).hasSize(11);
        assertThat(Invocation.of("solve", BOX + ",moves=9").out()).containsPattern("Best move: .*9");
    }

    @Test
    void picturesShowChanceAndItsOdds(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("picture.dot");
        Invocation.piping("[4, chance[1/4: -4, 0.75: 12]]", "draw", "-", "-o", file.toString());
        assertThat(file)
                .content()
                .contains("label=\"8\", shape=diamond", "(1/4)\\n-4", "(3/4)\\n12")
                .containsOnlyOnce("penwidth=4");
        Invocation.of("draw", BOX + ",moves=9/9/8/8/7/7/6/6/5/5", "-o", file.toString());
        assertThat(file).content().contains("shape=diamond", "7 (1/6)").doesNotContain("penwidth=4", "not solved");
    }

    @Test
    void itCanBeWrittenAndMeasured(@TempDir Path folder) throws IOException {
        String file = folder.resolve("copy.efg").toString();
        Invocation.piping(THREE_PLAYERS, "generate", "-", "-o", file);
        JsonNode json = Invocation.of("info", file, "--json").json();
        assertThat(Stream.of("nodes", "leaves", "depth")
                        .map(key -> json.get(key).asInt()))
                .containsExactly(5, 3, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "prove -",
                "table -",
                "bench -",
                "draw - -o x.svg",
                "generate - -o x.json",
                "solve - --checkpoint x"
            })
    void aCommandThatMakesNoSenseSaysSo(String command) {
        Invocation run = Invocation.piping(THREE_PLAYERS, command.split(" ", -1));
        assertThat(run.err()).contains("general game").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }
}
