package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Means over trees, sweeps, batches and plots, and the three results of {@code docs/bench.md}. Every count is seeded. */
class ExperimentsTest {
    private static final String DRIFT = "java:../examples/sources/Drift.java,branching=3,depth=4";

    @TempDir
    Path folder;

    @Test
    void alphaBetaReadsTheMinimalTreeOfKnuthAndMoore() throws IOException {
        List<JsonNode> rows = bench("ordered --algorithm=alpha-beta --sweep=branching=2..4 --sweep=depth=1..7 --runs=1")
                .rows();

        assertThat(rows).hasSize(3 * 7 + 3);
        assertThat(rows.subList(0, 21)).allSatisfy(row -> {
            int branching = row.get("branching").asInt();
            int depth = row.get("depth").asInt();
            assertThat(number(row, "meanLeavesRead"))
                    .isEqualTo(Math.pow(branching, (depth + 1) >> 1) + Math.pow(branching, depth >> 1) - 1);
            assertThat(row.has("trees")).isFalse();
        });
        assertThat(rows.subList(21, 24))
                .extracting(row -> row.get("branching").asInt())
                .containsExactly(2, 3, 4);
    }

    @Test
    void aSweepFindsPearlsExponentWithoutBeingAskedForManyTrees() throws IOException {
        List<JsonNode> rows = bench("random --algorithm=alpha-beta --sweep=depth=4..16:4 --runs=600")
                .rows();
        double goldenRatio = (1 + Math.sqrt(5)) / 2;

        assertThat(rows.subList(0, 4))
                .allSatisfy(row -> assertThat(number(row, "meanLeavesRead"))
                        .isCloseTo(
                                Math.pow(goldenRatio, number(row, "depth")), within(1.5 * number(row, "leavesCi95"))));
        assertExponent(rows.get(4), Math.log(goldenRatio) / Math.log(2));
    }

    @Test
    void aSweepFindsTheExponentOfSaksAndWigderson() throws Exception {
        Path plot = folder.resolve("cost.svg");
        List<JsonNode> rows = bench(
                        "hard:depth=40 --algorithm=randomized --sweep=depth=8..20:4 --runs=400", "--plot=" + plot)
                .rows();

        assertThat(rows.get(1).get("leaves").asInt()).isEqualTo(4096);
        assertThat(number(rows.get(2), "meanLeavesRead")).isCloseTo(3993.1, within(number(rows.get(2), "leavesCi95")));
        assertExponent(rows.get(4), Math.log((1 + Math.sqrt(33)) / 4) / Math.log(2));
        assertThat(textOf(plot)).contains("n^0.793").containsPattern("randomized on 1 thread: n\\^0.75\\d ± 0.0");
        assertThat(Files.readString(plot).split("class='interval'", -1)).hasSize(4 + 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"random:depth=6,leaves=score|auto", "ragged:depth=5|retrograde", DRIFT + "|alpha-beta"})
    void eachRunSolvesTheTreeOfTheNextSeed(String source, String algorithm) throws IOException {
        List<JsonNode> alone = new ArrayList<>();
        for (int run = 0; run < 3; run++) {
            alone.add(Invocation.of(
                            "solve",
                            source + ",seed=" + (5 + run),
                            "--algorithm",
                            algorithm,
                            "--threads=1",
                            "--seed=" + (1 + run),
                            "--json")
                    .json());
        }
        double mean = mean(alone, "leavesRead");
        double squares = alone.stream()
                .mapToDouble(answer -> Math.pow(number(answer, "leavesRead") - mean, 2))
                .sum();

        for (String load : List.of("", " --concurrent=2")) {
            JsonNode row = bench(source + ",seed=5 --trees=3 --algorithm=" + algorithm + load)
                    .json();

            assertThat(row.get("trees").asInt()).isEqualTo(3);
            assertThat(row.get("value").isNull()).isTrue();
            assertThat(number(row, "meanValue")).isCloseTo(mean(alone, "number"), within(1e-6));
            assertThat(number(row, "meanLeavesRead")).isCloseTo(mean, within(1e-9));
            // Student's t for two degrees of freedom is 4.303.
            assertThat(number(row, "leavesCi95")).isCloseTo(4.3027 * Math.sqrt(squares / 2 / 3), within(0.05));
            assertThat(number(row, "secondsCi95")).isPositive();
        }
    }

    @Test
    void treesOfManySizesAreSetAgainstTheirMeanSize() throws IOException {
        JsonNode row = bench("ragged:branching=3,stop=0 --sweep=depth=1 --runs=2")
                .rows()
                .get(0);

        assertThat(row.get("leavesEstimated").asBoolean()).isTrue();
        assertThat(number(row, "leaves")).isStrictlyBetween(1.0, 3.0);
    }

    @Test
    void aSweptSeedKeepsItsOneTree() throws IOException {
        List<JsonNode> rows =
                bench("random --sweep=seed=3,4 --sweep=depth=2,4 --runs=2").rows();

        assertThat(rows.subList(0, 4))
                .extracting(row -> row.get("treeSeed") + " " + row.get("depth") + " " + row.has("trees"))
                .containsExactly("3 2 false", "3 4 false", "4 2 false", "4 4 false");
        assertThat(rows.subList(4, 6))
                .extracting(row -> row.get("source").asText())
                .containsExactly("random:seed=3", "random:seed=4");
    }

    @Test
    void aRangeMayStepByAFraction() throws IOException {
        assertThat(bench("random:depth=2 --sweep=p=0.1..0.35:0.1,1 --runs=1").rows())
                .extracting(row -> row.get("p").asText())
                .containsExactly("0.1", "0.2", "0.3", "1");
    }

    @Test
    void aRunOfABatchSolvesEveryLine() throws Exception {
        Path mix = Files.writeString(folder.resolve("mix"), "[[3,12],[2,4]]\n\n# a remark\nadversary:depth=6\n");
        Path plot = folder.resolve("load.svg");

        List<JsonNode> rows = bench(
                        "--batch --algorithm=alpha-beta --concurrent=1,3 --runs=2", mix.toString(), "--plot=" + plot)
                .rows();

        assertThat(rows).extracting(row -> row.get("runs").asInt()).containsExactly(2, 6);
        assertThat(rows).allSatisfy(row -> {
            assertThat(row.get("lines").asInt()).isEqualTo(2);
            assertThat(number(row, "meanLeavesRead")).isEqualTo(3 + 64);
            assertThat(number(row, "leavesPerSecond") / number(row, "solvesPerSecond"))
                    .isCloseTo(67 / 2.0, within(1e-6));
        });
        assertThat(textOf(plot)).contains("solves a second", "alpha-beta on 1 thread, p99");
    }

    @ParameterizedTest
    @CsvSource({"java:Drift.java", "../examples/sources/Drift.java", "hard:depth=99", "[1"})
    void oneBadLineRefusesABatch(String line) throws IOException {
        Invocation run = bench(
                "--batch",
                Files.writeString(folder.resolve("mix"), "[1,2]\n" + line).toString());

        assertThat(run.err()).contains("mix: line 2").hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aRowEndsWithItsDurationOrItsRuns() throws IOException {
        assertThat(number(bench("hard:depth=2 --duration=0s --trees=1000").json(), "trees"))
                .isEqualTo(1);
        assertThat(number(bench("hard:depth=2 --duration=1h --trees=7").json(), "trees"))
                .isEqualTo(7);
        assertThat(number(bench("hard:depth=2 --duration=0s --concurrent=3").json(), "runs"))
                .isEqualTo(3);
    }

    @Test
    void theGateJudgesTheSameTreesOnly() throws IOException {
        String trees = "random:depth=6,leaves=score --algorithm=alpha-beta --judge=leaves --trees=";
        String row = bench("random:depth=6,leaves=score --algorithm=alpha-beta --trees=4")
                .out();
        String same = "--baseline=" + Files.writeString(folder.resolve("same"), row);
        String changed = "--baseline="
                + Files.writeString(
                        folder.resolve("changed"), row.replaceFirst("meanValue\":[^,]+", "meanValue\":0.5"));

        assertThat(bench(trees + 4, same).json().get("verdict").asText()).isEqualTo("ok");
        assertThat(bench(trees + 5, same).json().get("verdict").asText()).isEqualTo("other work");
        assertThat(bench(trees + 4, changed).json().get("verdict").asText()).isEqualTo("another value");
    }

    @Test
    void aSweepKeepsToOneTreeIfItsBaselineDid() throws IOException {
        Invocation run = bench(
                "hard --algorithm=randomized --sweep=depth=10 --judge=leaves --seed=7 --baseline=src/test/resources/bench-0.2.0.json");

        assertThat(run.rows().get(0).has("trees")).isFalse();
        assertThat(run.status()).isZero();
    }

    @Test
    void aPlotKeepsItsSourcesNameAsText() throws Exception {
        Path source = Files.writeString(folder.resolve("a&b'.txt"), "[[1,2],[3,4]]");
        Path plot = folder.resolve("threads.svg");
        bench("--threads=2 --runs=1", source.toString(), "--plot=" + plot);
        assertThat(textOf(plot)).contains("a&b'.txt", "speed-up", "ideal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard --sweep=depth                           | such as depth=16,20,24
            hard --sweep=depth=56,99                     | at most 57
            hard --sweep=depth=6..2                      | a range that rises
            hard --sweep=depth=2..6:0                    | a range that rises
            hard --sweep=seed=1..99999999999             | at most 10,000 combinations
            hard --sweep=depth=2 --sweep=depth=4         | the same key twice
            hard:depth=56 --plot=cost.png                | must end in .svg
            hard:depth=56 --plot=cost.svg                | several thread counts
            hard:depth=56 --sweep=seed=1,2 --plot=a.svg  | only one size
            ordered --trees=2                            | ordered: --trees needs a source with a seed key
            tictactoe --trees=2                          | tictactoe: --trees needs a source with a seed key
            hard --trees=0                               | --trees must be at least 1
            hard --trees=2 --runs=2                      | leave out --runs
            hard --batch --trees=2                       | --batch does not go with
            """)
    void aBadExperimentIsRefusedBeforeAnyRun(String arguments, String cause) {
        Invocation run = bench(arguments);

        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    private static void assertExponent(JsonNode row, double published) {
        assertThat(number(row, "exponentCi95")).isBetween(0.001, 0.02);
        assertThat(number(row, "exponent")).isCloseTo(published, within(number(row, "exponentCi95")));
    }

    private static double number(JsonNode row, String key) {
        return row.get(key).asDouble();
    }

    private static double mean(List<JsonNode> rows, String key) {
        return rows.stream().mapToDouble(row -> number(row, key)).average().orElseThrow();
    }

    private static String textOf(Path svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getDocumentElement()
                .getTextContent();
    }

    /** Paths come apart from the words, since they may hold blanks. */
    private static Invocation bench(String words, String... paths) {
        String all = "bench --threads=1 --warmup=0 --json " + (words.contains("--seed") ? "" : "--seed=1 ") + words;
        return Invocation.of(
                Stream.concat(Stream.of(all.split(" ", -1)), Stream.of(paths)).toArray(String[]::new));
    }
}
