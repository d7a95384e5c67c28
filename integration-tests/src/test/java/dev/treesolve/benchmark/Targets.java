package dev.treesolve.benchmark;

import static dev.treesolve.benchmark.Measure.baseline;
import static dev.treesolve.benchmark.Measure.bench;
import static dev.treesolve.benchmark.Measure.number;
import static dev.treesolve.benchmark.Measure.row;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.program.Program;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The headline figures, each measured just after its yardstick. */
final class Targets {
    private Targets() {}

    static void run() throws Exception {
        Measure.compileBaseline();
        Measure.heading();
        colouring();
        searching();
        Measure.compare(
                "a tiny solve; java -version (s)",
                21,
                () -> Measure.processSeconds("", "solve hard:depth=4"),
                () -> Measure.seconds(() -> Measure.run(new ProcessBuilder(Program.JAVA, "-version"))));
    }

    private static void colouring() throws IOException, InterruptedException {
        double objects = objectTreeRate("random:depth=");
        double copy = number(baseline("copy 512 2"), "seconds");
        JsonNode uniform = bench("random:depth=32 --algorithm retrograde --threads 2 --runs 20")
                .get(0);
        row("retrograde, stored random:depth=32; copy (best s)", number(uniform, "minSeconds"), copy);
        row("  the same, by our mean (s)", number(uniform, "meanSeconds"), copy);
        row("  the same; object tree (nodes/s)", number(uniform, "nodesPerSecond"), objects);
        double[] processes = new double[5];
        for (int run = 0; run < processes.length; run++) {
            processes[run] = Measure.processSeconds("", "solve random:depth=32 --algorithm retrograde --threads 2");
        }
        Arrays.sort(processes);
        row("  the same as a whole process; copy (median s)", processes[2], copy);
        objects = objectTreeRate("ragged:depth=");
        JsonNode ragged = bench("ragged --algorithm retrograde --threads 2").get(0);
        row("retrograde, stored ragged; object tree (nodes/s)", number(ragged, "nodesPerSecond"), objects);
    }

    private static void searching() throws IOException, InterruptedException {
        JsonNode nativeRandomized = baseline("randomized 32 16");
        JsonNode auto = bench("hard:depth=32 --threads 1 --runs 64").get(0);
        row(
                "auto, hard:depth=32; C randomized (solves/s)",
                1 / number(auto, "meanSeconds"),
                1 / number(nativeRandomized, "meanSeconds"));
        List<JsonNode> randomized = bench("hard:depth=32 --algorithm randomized --threads 1,2 --runs 32");
        oneAndTwoThreads("randomized, hard:depth=32", randomized, nativeRandomized);
        List<JsonNode> critical = bench("random:depth=36 --algorithm auto,randomized --threads 1 --runs 8");
        row(
                "auto, random:depth=36; our randomized (solves/s)",
                1 / number(critical.get(0), "meanSeconds"),
                1 / number(critical.get(1), "meanSeconds"));
        JsonNode nativeAlphaBeta = baseline("alpha-beta 8 11 4");
        List<JsonNode> alphaBeta =
                bench("random:branching=8,depth=11,leaves=score --algorithm alpha-beta --threads 1,2 --runs 16");
        oneAndTwoThreads("alpha-beta, 8^11 scores", alphaBeta, nativeAlphaBeta);
    }

    private static void oneAndTwoThreads(String work, List<JsonNode> rows, JsonNode yardstick) {
        row(work + "; C (leaves/s)", number(rows.get(0), "leavesPerSecond"), number(yardstick, "leavesPerSecond"));
        row(
                "  2 threads; 1 thread (solves/s)",
                1 / number(rows.get(1), "meanSeconds"),
                1 / number(rows.get(0), "meanSeconds"));
    }

    private static double objectTreeRate(String spec) throws IOException, InterruptedException {
        return number(Measure.java(ObjectTreeYardstick.class, spec).get(0), "nodesPerSecond");
    }
}
