package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {

    @Test
    void solveSaysWhoWinsByWhichMoveAtWhatCost() {
        Invocation run =
                Invocation.piping("[[2,4,6],['b',3,12,8]]", "solve", "-", "--algorithm=alpha-beta", "--threads=1");
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .contains("The first player comes out ahead", "Value:      3", "Best move:  2 (b)", "6 leaves read");
    }

    @Test
    void solveAsJson() throws IOException {
        JsonNode json = Invocation.piping(
                        "[('a\"\\n', -8/5), -2]",
                        "--json",
                        "solve",
                        "-",
                        "--algorithm",
                        "retrograde",
                        "--seed",
                        "4",
                        "--threads",
                        "3")
                .json();
        assertThat(json.toString())
                .startsWith(
                        "{\"value\":\"-8/5\",\"number\":-1.6,\"outcome\":\"second\",\"bestMove\":1,\"bestMoveLabel\":\"a\\\"\\n\",\"nodes\":3,"
                                + "\"colours\":{\"first\":0,\"second\":3,\"draw\":0},\"algorithm\":\"retrograde\",\"threads\":3,"
                                + "\"seed\":4,\"leavesRead\":2,\"tasksCancelled\":0,\"seconds\":");
    }

    @Test
    void aLeafHasNoMoveAndAFreshSeedFitsADouble() throws IOException {
        JsonNode json = Invocation.piping("draw", "solve", "-", "--json").json();
        assertThat(json.get("bestMove").isNull()).isTrue();
        assertThat(json.get("outcome").asText()).isEqualTo("draw");
        assertThat(json.get("seed").asLong()).isBetween(0L, (1L << 53) - 1);
    }

    @Test
    void inAConstantSumGameWhoeverGetsMoreWins() throws IOException {
        String game =
                "EFG 2 R \"\" { \"A\" \"B\" } p \"\" 1 1 \"\" { \"l\" \"r\" } 0 t \"\" 1 \"\" { 1 9 } t \"\" 2 \"\" { 4 6 }";
        JsonNode json = Invocation.piping(game, "solve", "-", "--json").json();
        assertThat(json.get("payoffs")).hasToString("[\"4\",\"6\"]");
        assertThat(json.get("outcome").asText()).isEqualTo("second");
    }

    @Test
    void aTimeoutPrintsBoundsAndNoValue() throws IOException {
        Invocation run = Invocation.of("solve", "hard:depth=56", "--timeout", "50ms", "--json");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.json().has("value")).isFalse();
        assertThat(run.out()).contains("\"lowerBound\":\"-1\",\"upperBound\":\"1\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree.gtree", "tree.txt", "tree.json", "my tree é.EFG"})
    void whatIsGeneratedSolvesTheSame(String name, @TempDir Path folder) throws IOException {
        String spec = "ragged:depth=7,leaves=score";
        String file = folder.resolve(name).toString();
        assertThat(Invocation.of("generate", spec, "-o", file).out()).startsWith("Wrote ");
        JsonNode expected =
                Invocation.of("solve", spec, "--algorithm=retrograde", "--json").json();
        JsonNode found =
                Invocation.of("solve", file, "--algorithm=retrograde", "--json").json();
        for (String key : List.of("value", "bestMove", "colours")) {
            assertThat(found.get(key)).isEqualTo(expected.get(key));
        }
        assertThat(Invocation.of("info", file, "--check", "--json").json().get("nodes"))
                .isEqualTo(expected.get("nodes"));
    }

    @Test
    void infoOnAHugeTreeIsArithmetic() throws IOException {
        assertThat(Invocation.of("info", "hard:depth=50", "--json")
                        .json()
                        .get("nodes")
                        .asLong())
                .isEqualTo((1L << 51) - 1);
        assertThat(Invocation.of("info", "tictactoe").out()).contains("549,946", "255,168", "1 to 9");
    }

    @Test
    void benchGivesARowForEachAlgorithmAndThreadCount() throws IOException {
        List<JsonNode> rows = Invocation.of(
                        "bench",
                        "hard:depth=14",
                        "--algorithm",
                        "randomized,retrograde",
                        "--threads",
                        "1,2",
                        "--runs",
                        "2",
                        "--warmup",
                        "0",
                        "--seed",
                        "10",
                        "--json")
                .rows();
        assertThat(rows)
                .extracting(row -> row.get("algorithm").asText() + row.get("threads"))
                .containsExactly("randomized1", "randomized2", "retrograde1", "retrograde2");
        assertThat(rows.get(0).fieldNames())
                .toIterable()
                .contains(
                        "runs",
                        "meanSeconds",
                        "medianSeconds",
                        "minSeconds",
                        "stddevSeconds",
                        "speedup",
                        "meanLeavesRead",
                        "leavesPerSecond",
                        "peakBytes",
                        "jvm",
                        "flags",
                        "cpu");
        assertThat(rows.get(3).get("nodes").asLong()).isEqualTo(32_767);
        assertThat(rows.get(1).get("speedup").asDouble())
                .isCloseTo(
                        rows.get(0).get("meanSeconds").asDouble()
                                / rows.get(1).get("meanSeconds").asDouble(),
                        withinPercentage(0.01));
        long leaves = 0;
        for (String seed : List.of("10", "11")) {
            leaves += Invocation.of(
                            "solve", "hard:depth=14", "--algorithm=randomized", "--threads=1", "--json", "--seed", seed)
                    .json()
                    .get("leavesRead")
                    .asLong();
        }
        assertThat(rows.get(0).get("meanLeavesRead").asDouble()).isEqualTo(leaves / 2.0);
    }

    @Test
    void concurrentSolvesReportThroughputAndLatency() throws IOException {
        for (JsonNode row : Invocation.of(
                        "bench",
                        "hard:depth=16",
                        "--algorithm=auto,retrograde",
                        "--concurrent=4",
                        "--runs=5",
                        "--warmup=1",
                        "--json")
                .rows()) {
            assertThat(row.get("runs").asInt()).isEqualTo(20);
            assertThat(row.get("solvesPerSecond").asDouble()).isPositive();
            assertThat(row.get("p99Seconds").asDouble())
                    .isBetween(
                            row.get("p50Seconds").asDouble(),
                            row.get("maxSeconds").asDouble());
        }
    }

    @Test
    void everyHelpHasExamples() {
        for (String command : List.of("solve", "generate", "info", "bench")) {
            assertThat(Invocation.of(command, "--help").out())
                    .contains("Usage: treesolve " + command, "Examples:", "--threads");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    sovle hard                                        | 2 | did you mean 'solve'?
                    solve hard --algoritm auto                        | 2 | did you mean '--algorithm'?
                    solve hard --algorithm alphabeta                  | 2 | did you mean 'alpha-beta'?
                    solve radnom                                      | 2 | did you mean 'random'?
                    solve hard:depth=-4                               | 2 | depth must be at least 0
                    solve                                             | 2 | SOURCE
                    solve hard extra                                  | 2 | unexpected argument 'extra'
                    solve -                                           | 2 | stdin:1:
                    solve hard --threads 0                            | 2 | --threads must be from 1
                    solve hard --threads 1,2                          | 2 | only bench takes a list
                    solve hard --timeout soon                         | 2 | expected a time
                    solve hard --root min                             | 2 | --root
                    solve hard --checkpoint no/such/folder            | 2 | folder does not exist
                    generate hard:depth=3 -o tree.gtre                | 2 | did you mean '.gtree'?
                    bench hard --threads ,                            | 2 | --threads needs a number
                    bench hard --algorithm ,                          | 2 | --algorithm needs a name
                    solve hard:depth=0 --checkpoint no/such/folder    | 2 | folder does not exist
                    info ragged:depth=999,stop=0                      | 3 | too many to visit
                    bench hard --runs 0                               | 2 | --runs must be at least 1
                    generate hard:depth=57 -o target/tree.gtree       | 3 | of disk space
                    bench hard:depth=50 --algorithm retrograde        | 3 | 140,737,488,355,328 bytes
                    """)
    void aProblemGetsOneLineAndItsStatus(String commandLine, int status, String cause) {
        Invocation run = Invocation.piping("[[1,2]", commandLine.split(" ", -1));
        assertThat(run.err()).startsWith("treesolve: ").contains(cause).hasLineCount(1);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
    }
}
