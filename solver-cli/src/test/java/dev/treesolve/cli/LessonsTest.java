package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Traces, specs in a batch, and what a checkpoint tells. */
class LessonsTest {
    @Test
    void aTraceInJsonHasALineForEachStepAndThenTheAnswer() throws IOException {
        List<JsonNode> rows = Invocation.piping(
                        "[[3,12,8],['B',2,4,6]]",
                        "solve",
                        "-",
                        "--trace",
                        "--algorithm=alpha-beta",
                        "--json",
                        "--threads=4")
                .rows();
        assertThat(rows).hasSize(12);
        assertThat(rows.get(0))
                .hasToString("{'step':'enter','path':[],'alpha':'-inf','beta':'inf'}".replace('\'', '"'));
        assertThat(rows.get(8))
                .hasToString("{'step':'cut','path':[2],'label':'B','alpha':'3','beta':'2','value':'2','bound':'upper'}"
                        .replace('\'', '"'));
        assertThat(List.of("value", "leavesRead", "nodesVisited", "cutoffs", "threads"))
                .map(key -> rows.get(11).get(key).asText())
                .containsExactly("3", "4", "7", "1", "1");
    }

    @Test
    void aGameIsTracedWithItsMoves() {
        Invocation run = Invocation.of("solve", "tictactoe:moves=b2/b1/a1", "--trace", "--algorithm=negascout");
        assertThat(run.out().lines().limit(2))
                .last()
                .asString()
                .matches("  enter 1 \\([a-c][1-3]\\), window \\[-1, 1]");
        assertThat(run.out()).contains("return root = 1", "negascout on 1 thread", "Cutoffs:");
    }

    @Test
    void aTraceEndsWhenNobodyReadsIt() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        String[] endless = {"solve", "hard:depth=56", "--trace"};
        assertThat(Main.run(endless, InputStream.nullInputStream(), closed, new PrintWriter(Writer.nullWriter())))
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    solve - --trace --batch                  | --trace is for one whole solve
                    solve hard --trace --checkpoint=saved    | --trace is for one whole solve
                    bench tictactoe --algorithm=negascout    | negascout is for trees
                    solve tictactoe --algorithm=mtdf         | mtdf is for trees
                    solve random:range=10                    | range applies only to leaves=score
                    solve incremental:depth=12,range=5463    | range must be at most 5462
                    """)
    void contradictionsAreRefused(String command, String cause) {
        Invocation run = Invocation.of(command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void noAnswerWithChanceBearsTheNameOfANullWindowSearch() {
        Invocation run = Invocation.piping("[4, chance[1, 2]]", "solve", "-", "--algorithm=negascout");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("negascout is for trees of two players without chance");
    }

    @Test
    void aTableShowsEveryDigitOfTheMinimalTree() {
        String command = "bench ordered:depth=6 --algorithm=alpha-beta --threads=1 --runs=1 --warmup=0";
        assertThat(Invocation.of(command.split(" ")).out()).contains(" 1,023 ");
    }

    @Test
    void aBatchTakesSpecsButNoCodeOrFiles() throws IOException {
        String lines = "prefix:depth=3,value=42\ninf\nhard:depth=x\njava:java.lang.Object\npom.xml\n ordered \n";
        List<JsonNode> rows = Invocation.piping(lines, "solve", "-", "--batch").rows();
        assertThat(rows).map(row -> row.path("value").asText()).containsExactly("42", "inf", "", "", "", "0");
        assertThat(rows.get(2).get("error").asText()).contains("line 3", "depth must be a whole number");
        assertThat(rows.get(3).get("error").asText()).contains("not a java: source");
    }

    @Test
    void infoTellsWhatACheckpointBelongsToAndHasProven(@TempDir Path folder) throws IOException {
        String file = folder.resolve("saved").toString();
        Invocation.of("solve", "prefix:depth=4,value=7", "--checkpoint", file, "--algorithm=negascout", "--seed=3");
        assertThat(Invocation.of("info", file).out())
                .contains("a tree, prefix:depth=4,value=7", "negascout, seed 3", "at least 7, at most 7");
        assertThat(Invocation.of("info", file, "--json")
                        .json()
                        .get("lowerBound")
                        .asText())
                .isEqualTo("7");
    }

    @Test
    void infoReadsAnOlderCheckpoint() throws IOException {
        JsonNode info = Invocation.of("info", "src/test/resources/take/source-2.checkpoint", "--json")
                .json();
        assertThat(info.get("belongsTo").asText()).contains("fingerprint");
        assertThat(info.has("lowerRank") && !info.has("lowerBound")).isTrue();
    }
}
