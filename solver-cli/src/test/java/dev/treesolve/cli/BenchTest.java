package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several sources, lists, spreadsheets and baselines. A baseline's times are made up, so that none of this rests on timing. */
class BenchTest {
    private static final String TREE = "hard:depth=10";

    @TempDir
    Path folder;

    @Test
    void everySourceAndConcurrencyGetsItsRows() throws IOException {
        List<JsonNode> rows =
                bench(TREE, "tictactoe", "--concurrent=1,3", "--json").rows();

        assertThat(rows)
                .extracting(row -> row.get("source").asText() + " " + row.get("concurrent") + " " + row.get("runs")
                        + " " + row.get("value").asText())
                .containsExactly(TREE + " 1 2 1", TREE + " 3 6 1", "tictactoe 1 2 0", "tictactoe 3 6 0");
        assertThat(rows).allSatisfy(row -> {
            assertThat(row.get("cpuSeconds").asDouble()).isPositive();
            assertThat(row.get("version").asText()).isNotEmpty();
            assertThat(Instant.parse(row.get("date").asText())).isBeforeOrEqualTo(Instant.now());
        });
    }

    @Test
    void aGameWithChanceNamesTheAlgorithmThatRan() throws IOException {
        String dice = "java:../examples/sources/ShutTheBox.java,moves=9/9/8/8/7/7";
        JsonNode solved =
                Invocation.of("solve", dice, "--algorithm=alpha-beta", "--json").json();

        List<JsonNode> rows = bench(dice, "--algorithm=auto,alpha-beta,randomized,retrograde", "--json")
                .rows();

        assertThat(rows)
                .extracting(row -> row.get("algorithm").asText())
                .containsExactly("auto", solved.get("algorithm").asText());
        assertThat(rows).extracting(row -> row.get("value")).containsOnly(solved.get("value"));
    }

    @Test
    void aRowThatTimesOutSaysSoAndTheOthersGoOn() throws IOException {
        Path csv = folder.resolve("rows.csv");
        Invocation run = bench("hard:depth=56", "hard:depth=0", "--timeout=200ms", "--json", "--csv=" + csv);

        assertThat(run.rows())
                .extracting(row -> row.has("timedOut") + " " + row.has("medianSeconds"))
                .containsExactly("true false", "false true");
        assertThat(run.status()).isEqualTo(3);
        assertThat(Files.readAllLines(csv)).hasSize(3);
        assertThat(bench("hard", "--sweep=depth=55,56", "--timeout=10ms", "--plot=" + folder.resolve("a.svg"))
                        .out())
                .contains("timed out");
        assertThat(Files.readString(folder.resolve("a.svg"))).doesNotContain("NaN");
    }

    @Test
    void aRunOfPositionsReadsWhatSolvingTheListReads() throws IOException {
        String list = Files.writeString(folder.resolve("list"), "3/4/5\n# a remark\n1/4/5\n")
                .toString();
        long leaves = Invocation.of("solve", "nim", "--positions", list, "--threads=1", "--json").rows().stream()
                .mapToLong(row -> row.get("leavesRead").asLong())
                .sum();

        JsonNode row = bench("nim", "--positions", list, "--json").json();

        assertThat(row.get("positions").asInt()).isEqualTo(2);
        assertThat(row.get("meanLeavesRead").asLong()).isEqualTo(leaves);
        assertThat(bench("tictactoe", "--positions", list).err()).contains("list: line 1: ");
    }

    @Test
    void aUsersTreeIsSweptEvenIfItIsTooLargeToCount() throws IOException {
        List<JsonNode> rows = bench(
                        "java:../examples/sources/Drift.java,branching=8,spread=0", "--sweep=depth=2,12", "--json")
                .rows();

        assertThat(rows.get(0).get("leaves").asLong()).isEqualTo(64);
        assertThat(rows.get(1).get("leaves").asLong()).isEqualTo(1L << 36);
        assertThat(rows.get(1).get("leavesEstimated").asBoolean()).isTrue();
        assertThat(rows.get(2).get("exponent").asDouble()).isBetween(0.45, 0.55);
    }

    @Test
    void aBaselineLendsItsSeedsSoThatTheSameLeavesAreRead() throws IOException {
        Path baseline = baseline(1000, row -> {});

        Invocation run = Invocation.of(
                "bench",
                TREE,
                "--algorithm=randomized",
                "--threads=1",
                "--warmup=0",
                "--json",
                "--baseline=" + baseline);

        assertThat(run.json().get("leavesRatio").asDouble()).isEqualTo(1);
        assertThat(run.json().get("timeRatio").asDouble())
                .isEqualTo(run.json().get("medianSeconds").asDouble() / 1000);
        assertThat(run.json().get("verdict").asText()).isEqualTo("ok");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void oneMoreLeafOnOneThreadIsARegression() throws IOException {
        Invocation run = against(baseline(
                1000, row -> row.put("meanLeavesRead", row.get("meanLeavesRead").asDouble() - 0.5)));

        assertThat(run.out()).contains("more leaves");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aSlowerRowFailsUnlessTheToleranceAllowsIt() throws IOException {
        Path baseline = baseline(1e-9, row -> {});

        assertThat(against(baseline).status()).isEqualTo(1);
        assertThat(against(baseline, "--tolerance=100000000000000%").status()).isZero();
    }

    @Test
    void aRowThatCannotBeJudgedFailsTheGate() throws IOException {
        Invocation elsewhere = against(baseline(1000, row -> row.put("cpu", "abacus")));
        Invocation renamed = against(baseline(1000, row -> row.put("threads", 7)));
        Invocation added = against(baseline(1000, row -> {}), "hard:depth=2");
        Path longer = baseline(1000, row -> {});
        Files.writeString(
                longer,
                Files.readString(longer, StandardCharsets.UTF_16).repeat(2).replaceFirst(TREE, "nim"));
        Invocation dropped = against(longer);

        assertThat(elsewhere.err()).contains("another machine", "--judge leaves");
        assertThat(renamed.err()).contains("on 1 thread: has no partner", "on 7 threads: is in the baseline");
        assertThat(added.err()).contains("hard:depth=2").hasLineCount(1);
        assertThat(dropped.err())
                .contains("nim, randomized on 1 thread: is in the baseline")
                .hasLineCount(1);
        assertThat(List.of(elsewhere, renamed, added, dropped))
                .extracting(Invocation::status)
                .containsOnly(2);
    }

    @Test
    void theReleasesRowsAreJudgedByTheirLeavesOnAnyMachine() throws IOException {
        String row = Files.readString(Path.of("src/test/resources/bench-0.2.0.json"));
        Path same = Files.writeString(folder.resolve("same"), row);
        Path fewer =
                Files.writeString(folder.resolve("fewer"), row.replaceFirst("LeavesRead\":[\\d.]+", "LeavesRead\":1"));
        Path wider = Files.writeString(folder.resolve("wider"), row.replace("\"threads\":1", "\"threads\":2"));

        assertThat(against(same, "--judge=leaves").status()).isZero();
        assertThat(against(fewer, "--judge=leaves").status()).isEqualTo(1);
        assertThat(against(same, "--judge=leaves", "--seed=8").status()).isEqualTo(2);
        Invocation twoThreads = Invocation.of(
                "bench",
                TREE,
                "--algorithm=randomized",
                "--threads=2",
                "--warmup=0",
                "--judge=leaves",
                "--baseline=" + wider);
        assertThat(twoThreads.err()).contains("its leaves cannot be judged");
        assertThat(twoThreads.status()).isEqualTo(2);
    }

    @Test
    void anotherValueFailsTheGate() throws IOException {
        Invocation run = against(baseline(1000, row -> row.put("value", "30")));

        assertThat(run.out()).contains("another value");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void twoOutputsMayNotShareAFile() throws IOException {
        Path file = folder.resolve("x.svg");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        assertThat(bench("hard", "--sweep=depth=2,4", "--csv=" + link, "--plot=" + file)
                        .err())
                .contains("a file each");
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                  | expected the output of bench --json
            [{"exponent": 0.7}]                 | found no timed row
            algorithm threads runs              | line 1: expected the output of bench --json
            {"medianSeconds": 1                 | expected the output of bench --json
            {"medianSeconds": 1}                | line 1: this row of bench --json has no source
            """)
    void aBadBaselineIsRefusedBeforeAnythingIsTimed(String content, String cause) throws IOException {
        Invocation run = against(Files.writeString(folder.resolve("bad"), content));

        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anOutputMayNotReplaceAnInput() throws IOException {
        Path baseline = baseline(1, row -> {});

        assertThat(against(baseline, "--csv=" + baseline).err()).contains("would be lost");
    }

    /** Returns a real row with made-up times. */
    private Path baseline(double seconds, Consumer<ObjectNode> change) throws IOException {
        ObjectNode row =
                (ObjectNode) bench(TREE, "--algorithm=randomized", "--json").json();
        change.accept(row.put("medianSeconds", seconds)
                .put("minSeconds", seconds)
                .put("meanSeconds", seconds)
                .put("cpuSeconds", seconds));
        return Files.writeString(folder.resolve("baseline.json"), row.toString(), StandardCharsets.UTF_16);
    }

    private static Invocation against(Path baseline, String... more) {
        return bench(Stream.concat(Stream.of(TREE, "--algorithm=randomized", "--baseline=" + baseline), Stream.of(more))
                .toArray(String[]::new));
    }

    private static Invocation bench(String... arguments) {
        return Invocation.of(
                Stream.concat(Stream.of("bench", "--threads=1", "--runs=2", "--warmup=0"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
