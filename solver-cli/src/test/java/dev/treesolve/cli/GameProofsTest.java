package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Proofs and pictures of games that are far too large to unfold. */
class GameProofsTest {
    private static final String ENDING = "connect4:moves=225257625346224411156336";

    @TempDir
    private Path folder;

    @Test
    void aFileThatIsNoProofIsNamedBeforeAnyUnfolding() throws IOException {
        Files.writeString(Path.of(file("text")), "not a proof");
        for (String name : new String[] {"missing", "text"}) {
            Invocation run = Invocation.of("verify", "connect4", file(name));
            assertThat(run.err()).contains(file(name));
            assertThat(run.status()).isEqualTo(2);
        }
    }

    @Test
    void verifyRepeatsWhatProveSaid() throws IOException {
        JsonNode proved =
                Invocation.of("prove", ENDING, "-o", file("p"), "--json").json();
        JsonNode verified = Invocation.of("verify", ENDING, file("p"), "--json").json();
        JsonNode solved = Invocation.of("solve", ENDING, "--json").json();

        for (String key : new String[] {"value", "outcome"}) {
            assertThat(verified.required(key)).isEqualTo(proved.get(key)).isEqualTo(solved.get(key));
        }
        assertThat(verified.required("strategyPositions")).isEqualTo(proved.get("strategyPositions"));
        assertThat(verified.required("strategyLeaves")).isEqualTo(proved.get("strategyLeaves"));
    }

    @Test
    void aProofOfAnotherPositionIsWrongAtANamedPlace() {
        Invocation.of("prove", "tictactoe:moves=b2/b1", "-o", file("p"));
        Invocation run = Invocation.of("verify", "tictactoe:moves=b2/a1", file("p"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("after the moves ", "the first player's strategy");
    }

    @Test
    void aMarginNeedsBothStrategiesButWhoWinsOnlyOne() throws IOException {
        JsonNode exact = Invocation.of("prove", "othello:size=4", "--json").json();
        JsonNode weak =
                Invocation.of("prove", "othello:size=4", "--weak", "--json").json();
        JsonNode bound = Invocation.of("prove", "othello:size=4", "--at-least=-12", "--json")
                .json();

        assertThat(exact.get("value").asText()).isEqualTo("-10");
        assertThat(exact.get("strategyPositions")).hasSize(2).allMatch(JsonNode::isNumber);
        assertThat(weak.get("outcome").asText()).isEqualTo("second");
        assertThat(weak.has("value")).isFalse();
        assertThat(weak.get("strategyPositions").get("first").isNull()).isTrue();
        assertThat(bound.get("holds").asBoolean()).isTrue();
        assertThat(bound.get("strategyPositions").get("second").isNull()).isTrue();
    }

    @Test
    void aProofThatTimesOutLeavesNoFile() {
        assertThat(Invocation.of("prove", "connect4", "-o", file("p"), "--timeout=50ms")
                        .status())
                .isEqualTo(3);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aPictureOfAGameIsColouredBySearchOrLeftUnknown() throws IOException {
        JsonNode solved = Invocation.of(
                        "draw", "mnk:width=4,height=4,k=3", "-o", file("a.svg"), "--timeout=1h", "--json")
                .json();
        assertThat(solved.toString()).contains("\"value\":\"1\"", "\"nodesUnsolved\":0", "\"whole\":false");

        JsonNode unknown = Invocation.of("draw", "othello:size=8", "-o", file("b.svg"), "--timeout=50ms", "--json")
                .json();
        assertThat(unknown.get("value").isNull()).isTrue();
        assertThat(unknown.get("nodesUnsolved")).isEqualTo(unknown.get("nodesDrawn"));
    }

    @Test
    void aStrategyIsDrawnOnlyIfItsProofIsRight() throws IOException {
        Invocation.of("prove", "nim:heaps=1/2", "-o", file("p"));

        // Take one from the larger heap. Whichever stone the opponent then takes, take the other.
        JsonNode drawn = Invocation.of("draw", "nim:heaps=1/2", "--proof", file("p"), "-o", file("a.svg"), "--json")
                .json();
        assertThat(drawn.toString())
                .endsWith("\"value\":\"1\",\"number\":1.0,\"nodesDrawn\":6,\"nodesUnsolved\":0,\"whole\":true}");

        assertThat(Invocation.of("draw", "nim:heaps=2/2", "--proof", file("p"), "-o", file("b.svg"))
                        .status())
                .isEqualTo(1);
        assertThat(folder.resolve("b.svg")).doesNotExist();
    }

    @Test
    void aTreesStrategyIsDrawnToo() throws IOException {
        String tree = "[[3,12,8],[2,4,6]]";
        Invocation.piping(tree, "prove", "-", "-o", file("p"));
        JsonNode drawn = Invocation.piping(tree, "draw", "-", "--proof", file("p"), "-o", file("a.dot"), "--json")
                .json();

        assertThat(drawn.toString()).contains("\"value\":\"3\",\"number\":3.0,\"nodesDrawn\":5,");
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
