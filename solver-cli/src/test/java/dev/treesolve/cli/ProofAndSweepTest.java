package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofAndSweepTest {
    @TempDir
    private Path folder;

    @Test
    void everyMoveGetsItsExactValue() throws IOException {
        JsonNode json = Invocation.piping("[[5],['b',5,0]]", "solve", "-", "--all-moves", "--line", "--json")
                .json();
        assertThat(json.get("moves"))
                .hasToString(
                        "[{\"move\":1,\"label\":null,\"value\":\"5\",\"number\":5.0},{\"move\":2,\"label\":\"b\",\"value\":\"0\",\"number\":0.0}]");
        assertThat(json.get("line")).hasSize(2);
        assertThat(Invocation.piping("[[5],['b',5,0]]", "solve", "-", "--all-moves", "--line")
                        .out())
                .containsPattern("Best line:  1, 1\\R")
                .containsPattern("1 +5  best\\R2 \\(b\\) +0\\R");
    }

    @Test
    void aProofIsRightWrongOrDamaged() throws IOException {
        Path file = folder.resolve("hard.proof");
        String proof = file.toString();
        String result = "{\"value\":\"1\",\"number\":1.0,\"strategyLeaves\":{\"first\":256,\"second\":null}}";
        assertThat(Invocation.of("prove", "hard:depth=16", "-o", proof, "--json", "--seed=5")
                        .json())
                .hasToString(result.replace("}}", "},\"seed\":5}"));
        assertThat(Invocation.of("verify", "hard:depth=16", proof, "--json").json())
                .hasToString(result);
        Invocation wrong = Invocation.of("verify", "hard:depth=16,seed=2", proof);
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err())
                .containsPattern("fails at path [12](/[12]){15}: ")
                .hasLineCount(1);
        Files.writeString(file, "not a proof");
        assertThat(Invocation.of("verify", "hard:depth=16", proof).status()).isEqualTo(2);
    }

    @Test
    void theSmallestProofIsShownBesideTheTree() {
        assertThat(Invocation.of("prove", "tictactoe", "--smallest").out())
                .contains("complexity", "73 leaves", "457 leaves", "255,168 leaves");
    }

    @Test
    void aProofOrPictureNeverReplacesItsSource() throws IOException {
        Path source = Files.writeString(folder.resolve("tree.svg"), "[[1,2],[3,4]]");
        for (String command : List.of("prove", "draw")) {
            Invocation refused = Invocation.of(
                    command,
                    source.toString(),
                    "-o",
                    folder.resolve("./tree.svg").toString());
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("this is the source");
        }
        assertThat(source).hasContent("[[1,2],[3,4]]");
        assertThat(Invocation.of("prove", "hard", "-o", "-").err()).contains("must be a file");
    }

    @Test
    void aProofThatTimesOutLeavesNoFile() {
        Invocation stopped = Invocation.of(
                "prove",
                "hard:depth=56",
                "--timeout=50ms",
                "-o",
                folder.resolve("p").toString());
        assertThat(stopped.status()).isEqualTo(3);
        assertThat(stopped.err()).contains("timed out").hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aWideNodeGetsEveryMovesValue() throws IOException {
        String wide = IntStream.range(0, 5000)
                .mapToObj(move -> "[" + move + ",9999]")
                .toList()
                .toString();
        JsonNode moves = Invocation.piping(wide, "solve", "-", "--all-moves", "--json")
                .json()
                .get("moves");
        assertThat(moves)
                .hasSize(5000)
                .allMatch(move -> move.get("value").asInt() == move.get("move").asInt() - 1);
    }
}
