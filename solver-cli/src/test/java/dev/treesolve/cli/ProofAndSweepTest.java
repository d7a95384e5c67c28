package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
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
    void aSweepFindsTheExponentOfSaksAndWigderson() throws Exception {
        Path plot = folder.resolve("cost.svg");
        List<JsonNode> rows = Invocation.of(
                        "bench",
                        "hard:depth=40",
                        "--algorithm=randomized",
                        "--threads=1",
                        "--sweep",
                        "depth=8,12,16,20",
                        "--runs=400",
                        "--warmup=0",
                        "--seed=1",
                        "--json",
                        "--plot",
                        plot.toString())
                .rows();
        assertThat(rows).hasSize(5);
        assertThat(rows.get(1).get("depth").asInt()).isEqualTo(12);
        assertThat(rows.get(1).get("leaves").asInt()).isEqualTo(4096);
        assertThat(rows.get(4).get("exponent").asDouble()).isCloseTo(0.754, within(0.01));
        assertThat(textOf(plot)).contains("n^0.793", "randomized on 1 thread: n^0.75");
    }

    @Test
    void aPlotKeepsItsSourcesNameAsText() throws Exception {
        Path source = Files.writeString(folder.resolve("a&b'.txt"), "[[1,2],[3,4]]");
        Path plot = folder.resolve("threads.svg");
        Invocation.of("bench", source.toString(), "--threads=1,2", "--runs=1", "--warmup=0", "--plot", plot.toString());
        assertThat(textOf(plot)).contains("a&b'.txt", "speed-up", "ideal");
    }

    @Test
    void aBadSweepOrPlotIsRefusedBeforeAnyRun() {
        assertThat(Invocation.of("bench", "hard", "--sweep", "depth").err()).contains("such as depth=16,20,24");
        assertThat(Invocation.of("bench", "hard", "--sweep", "depth=56,99").err())
                .contains("at most 57");
        assertThat(Invocation.of("bench", "hard:depth=56", "--plot", "cost.png").err())
                .contains("must end in .svg");
        assertThat(Invocation.of("bench", "hard:depth=56", "--plot", "cost.svg").err())
                .contains("several thread counts");
        assertThat(Invocation.of("bench", "hard:depth=56", "--sweep", "seed=1,2", "--plot", "cost.svg")
                        .err())
                .contains("only one size");
    }

    private static String textOf(Path svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getDocumentElement()
                .getTextContent();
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
