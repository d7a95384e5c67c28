package dev.treesolve.benchmark;

import static dev.treesolve.benchmark.Measure.compare;
import static dev.treesolve.benchmark.Measure.number;
import static dev.treesolve.benchmark.Measure.row;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times to solve with {@code auto}, beside C, the other algorithms, and a JVM that has met every tree. */
public final class AutoTargets {
    private static final int TURNS = 3;
    private static final String HARD = "hard:depth=32";
    private static final String SCORES = "random:branching=8,depth=11,leaves=score";

    private static final List<String> SHAPES = List.of(
            "random:depth=28",
            "random:depth=24,leaves=score",
            "random:branching=3,depth=15,leaves=score",
            "random:branching=100,depth=4,leaves=score",
            "random:branching=100,depth=4",
            "random:branching=4,depth=13,leaves=wdl",
            "hard:branching=5,depth=10",
            "ordered:depth=12",
            "incremental:depth=9",
            "incremental:branching=2,depth=28",
            "incremental:branching=30,depth=6",
            "prefix:depth=11",
            "ragged:depth=20,leaves=winloss",
            "ragged:depth=13,stop=0,leaves=score",
            "ragged:branching=40,depth=7,stop=0,leaves=winloss,p=0.88",
            "hashed:26",
            "leaves:26");

    private AutoTargets() {}

    /** Runs the parts that the arguments name, or all. */
    public static void main(String... parts) throws Exception {
        Measure.heading();
        for (String part : parts.length == 0 ? new String[] {"c", "own", "worn", "others"} : parts) {
            switch (part) {
                case "c" -> besideC();
                case "own" -> ownAndStoredTrees();
                case "worn" -> wornJvm();
                default -> besideOtherAlgorithms();
            }
        }
    }

    private static void besideC() throws Exception {
        Measure.compileBaseline();
        Measure.print(
                "Vectors have %.0f bits.",
                Long.SIZE * inC("wide hard 12 1", "lanes").call());
        Callable<Double> hard = () -> seconds("1 1 100 fresh " + HARD + "/AUTO");
        compare(
                "auto, " + HARD + "; randomized in C (s)",
                TURNS,
                hard,
                inC("baseline randomized 32 16", "meanSeconds"));
        compare("  the same; vectors in C (s)", TURNS, hard, inC("wide hard 32 100", "meanSeconds"));
        Callable<Double> scores = () -> seconds("1 8 1 fresh " + SCORES + "/AUTO");
        compare(
                "auto, 8^11 scores; alpha-beta in C (s)",
                TURNS,
                scores,
                inC("baseline alpha-beta 8 11 4", "meanSeconds"));
        compare("  the same; vectors in C (s)", TURNS, scores, inC("wide scores 11 8", "meanSeconds"));
        compare(
                "recolouring random:depth=32; best copy, 2 threads (s)",
                TURNS,
                () -> seconds("2 21 1 fresh random:depth=32/recolour/stored"),
                inC("baseline copy 512 2", "seconds"));
        List<JsonNode> rows =
                time("1 21 1 fresh random:depth=30/recolour/stored random:branching=3,depth=19/recolour/stored"
                        + " random:branching=5,depth=13/recolour/stored random:branching=16,depth=8/recolour/stored");
        for (int index = 1; index < rows.size(); index++) {
            String work = "recolouring, branching " + List.of(2, 3, 5, 16).get(index) + "; 2 (ns a node)";
            row(work, nanosEach(rows.get(index)), nanosEach(rows.get(0)));
        }
    }

    private static void ownAndStoredTrees() throws Exception {
        for (String spec :
                List.of("ragged:depth=14", "ragged:depth=14,leaves=score", "ragged:depth=12,stop=0,leaves=score")) {
            pair("stored " + spec + "; generated (s)", "1 101 8 fresh " + spec + "/AUTO/stored " + spec + "/AUTO");
        }
        List<JsonNode> rows = time("1 3 2 fresh hashed:38/AUTO hashed:38/plain");
        row("a user's Tree, 2^38; plain recursion (ns a leaf)", nanosEach(rows.get(0)), nanosEach(rows.get(1)));
        pair("a user's words of bits; built in (s)", "1 5 4 fresh bits:34/AUTO random:depth=34/AUTO");
        pair("a user's words of scores; built in (s)", "1 5 4 fresh scores:11/AUTO " + SCORES + "/AUTO");
        pair("a user's function of leaves; their Tree (s)", "1 3 24 fresh leaves:28/AUTO hashed:28/AUTO");
    }

    private static void wornJvm() throws Exception {
        String cases = Stream.of(HARD, "random:branching=3,depth=20", "scores:10", "ragged:depth=30", "hashed:28")
                .map(tree -> " " + tree + "/AUTO")
                .collect(Collectors.joining());
        List<JsonNode> worn = time("1 5 4 worn" + cases);
        String[] names = cases.strip().split(" ", -1);
        for (int index = 0; index < names.length; index++) {
            row(
                    names[index] + ", worn JVM; fresh (s)",
                    number(worn.get(index), "seconds"),
                    seconds("1 5 4 fresh " + names[index]));
        }
    }

    private static void besideOtherAlgorithms() throws Exception {
        for (String tree : SHAPES) {
            List<JsonNode> rows = time("1 3 8 fresh " + tree + "/AUTO " + tree + "/ALPHA_BETA"
                    + (tree.startsWith("ordered") || tree.startsWith("prefix") ? "" : " " + tree + "/RANDOMIZED"));
            double best = rows.stream()
                    .skip(1)
                    .mapToDouble(row -> number(row, "seconds"))
                    .min()
                    .orElseThrow();
            row(tree + "; the best other (s)", number(rows.get(0), "seconds"), best);
        }
    }

    private static void pair(String work, String arguments) throws Exception {
        List<JsonNode> rows = time(arguments);
        row(work, number(rows.get(0), "seconds"), number(rows.get(1), "seconds"));
    }

    private static Callable<Double> inC(String command, String key) {
        return () -> number(Measure.yardstick(command), key);
    }

    private static double nanosEach(JsonNode row) {
        return 1e9 * number(row, "seconds") / number(row, "work");
    }

    private static double seconds(String arguments) throws Exception {
        return number(time(arguments).get(0), "seconds");
    }

    private static List<JsonNode> time(String arguments) throws Exception {
        return Measure.java(TimedSolves.class, arguments);
    }
}
