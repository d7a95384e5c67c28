package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawCommandTest {
    @TempDir
    private Path folder;

    @Test
    void drawSaysWhatThePictureShows() {
        Invocation run =
                Invocation.piping("[[3,12,8],[2,4,6]]", "draw", "-", "-o", file("a.svg"), "--algorithm=alpha-beta");
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Value 3: the first player", "alpha-beta reads 4 leaves", "a.svg (9 nodes, ");
        assertThat(folder.resolve("a.svg")).content().startsWith("<svg");
    }

    @Test
    void drawAsJsonWithMinAtTheRoot() throws IOException {
        JsonNode json = Invocation.piping(
                        "[[3,12,8],[2,4,6]]", "draw", "-", "-o", file("a.dot"), "--root=min", "--json")
                .json();
        assertThat(json.get("bytes").asLong()).isEqualTo(Files.size(folder.resolve("a.dot")));
        assertThat(json.toString())
                .endsWith("\"value\":\"6\",\"number\":6.0,\"nodesDrawn\":9,\"nodesUnsolved\":0,\"whole\":true}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--algorithm=alpha-beta", "--algorithm=randomized"})
    void theReportedSeedRepeatsTheSearchAndThePicture(String algorithm) throws IOException {
        JsonNode drawn = Invocation.of(
                        "draw", "hard:depth=16", "-o", file("a.html"), algorithm, "--timeout=1h", "--json")
                .json();
        String seed = "--seed=" + drawn.get("seed");
        JsonNode solved = Invocation.of("solve", "hard:depth=16", algorithm, seed, "--threads=1", "--json")
                .json();
        assertThat(drawn.get("leavesRead")).as(seed).isEqualTo(solved.get("leavesRead"));

        Invocation.of("draw", "hard:depth=16", "-o", file("b.html"), algorithm, seed, "--timeout=1h");
        assertThat(folder.resolve("b.html")).hasSameBinaryContentAs(folder.resolve("a.html"));
    }

    @ParameterizedTest
    @CsvSource({"a.png, unknown extension", "missing/a.svg, its folder does not exist"})
    void aFileThatCannotBeWrittenIsBadInput(String name, String complaint) {
        Invocation run = Invocation.of("draw", "hard:depth=56", "-o", file(name));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(complaint).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
