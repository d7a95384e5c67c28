package dev.treesolve.benchmark;

import static dev.treesolve.benchmark.Measure.bench;
import static dev.treesolve.benchmark.Measure.number;
import static dev.treesolve.benchmark.Measure.print;
import static dev.treesolve.benchmark.Measure.processSeconds;
import static dev.treesolve.benchmark.Measure.treesolve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.Trees;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** More threads than cores, larger trees, trees past the heap, and the prices of a checkpoint and a proof. */
public final class Scaling {
    private static final String SMALL_HEAP = "-Xmx256m";

    private Scaling() {}

    static void run() throws IOException, InterruptedException {
        threads("hard:depth=32 --algorithm randomized --runs 16");
        threads("random:branching=8,depth=11,leaves=score --algorithm alpha-beta");
        sizes("random:depth=30", "random:depth=34", "retrograde");
        sizes("hard:depth=36", "hard:depth=40", "auto");
        print(
                "retrograde, random:depth=36, 256 MB heap: %.1f s",
                processSeconds(SMALL_HEAP, "solve random:depth=36 --algorithm retrograde"));
        pastTheHeap("random:depth=35");
        pastTheHeap("ragged:depth=18,seed=3");
        checkpoint();
        proofs();
    }

    private static void threads(String work) throws IOException, InterruptedException {
        // Told that it has 64 cores, the engine speculates as it would on such a machine.
        for (String cores : List.of("", "-XX:ActiveProcessorCount=64")) {
            List<JsonNode> rows = treesolve(cores, "bench " + work + " --threads 1,2,8,64 --seed 1");
            for (JsonNode row : rows.subList(1, rows.size())) {
                double extra = number(row, "meanLeavesRead") / number(rows.get(0), "meanLeavesRead") - 1;
                print(
                        "%s, %s threads %s: %.2fx as fast as 1, %+.0f%% leaves",
                        work, row.get("threads"), cores, number(row, "speedup"), 100 * extra);
            }
        }
    }

    private static void sizes(String small, String large, String algorithm) throws IOException, InterruptedException {
        JsonNode before = bench(small + " --algorithm " + algorithm).get(0);
        JsonNode after = bench(large + " --algorithm " + algorithm).get(0);
        print(
                "%s, %s against %s: %.1fx the leaves read, %.1fx the time, peak heap %.0f MB against %.0f",
                algorithm,
                large,
                small,
                number(after, "meanLeavesRead") / number(before, "meanLeavesRead"),
                number(after, "meanSeconds") / number(before, "meanSeconds"),
                number(after, "peakBytes") / 1e6,
                number(before, "peakBytes") / 1e6);
    }

    private static void pastTheHeap(String spec) throws IOException, InterruptedException {
        Path file = Path.of("target/large.gtree");
        try {
            double writing = processSeconds(SMALL_HEAP, "generate " + spec + " -o " + file);
            JsonNode coloured = treesolve(SMALL_HEAP, "solve " + file + " --algorithm retrograde")
                    .get(0);
            JsonNode searched = treesolve(SMALL_HEAP, "solve " + file).get(0);
            if (!coloured.get("value").equals(searched.get("value"))) {
                throw new IllegalStateException("retrograde and auto disagree on " + spec);
            }
            print(
                    "%s, 256 MB heap: %,d nodes in %.2f GiB; written in %.0f s, retrograde %.1f s, auto %.2f s",
                    spec,
                    coloured.get("nodes").asLong(),
                    Files.size(file) / 0x1p30,
                    writing,
                    number(coloured, "seconds"),
                    number(searched, "seconds"));
        } finally {
            Files.deleteIfExists(file);
        }
    }

    /** One thread and one seed, so that both sides do the same work. */
    private static void checkpoint() throws IOException, InterruptedException {
        Path file = Path.of("target/benchmark.checkpoint");
        String solve = "solve hard:depth=42 --threads 1 --seed 1";
        double plain = Double.MAX_VALUE;
        double saving = Double.MAX_VALUE;
        for (int run = 0; run < 4; run++) {
            Files.deleteIfExists(file);
            plain = Math.min(plain, number(treesolve("", solve).get(0), "seconds"));
            saving = Math.min(
                    saving,
                    number(treesolve("", solve + " --checkpoint " + file).get(0), "seconds"));
        }
        print("checkpoints, on a solve of %.1f s: %+.1f%% time (best of 4 each)", plain, 100 * (saving / plain - 1));
    }

    private static void proofs() throws IOException, InterruptedException {
        String work = "hard:depth=36 target/benchmark.proof";
        double proving = processSeconds("-Xmx64m", "prove " + work.replace(" ", " -o "));
        double solving =
                number(bench("hard:depth=36 --algorithm randomized --runs 8").get(0), "meanSeconds");
        double checking = number(Measure.java(Scaling.class, work).get(0), "seconds");
        print(
                "hard:depth=36: proved in %.1f s; checked in %.3f s by a cold JVM, %.3fx the %.2f s of randomized on every core",
                proving, checking, checking / solving, solving);
    }

    /** Prints the time to check a proof once. Takes a spec and a file. */
    public static void main(String[] args) throws IOException, WrongProofException {
        Tree tree = Trees.generate(args[0]);
        long start = System.nanoTime();
        Proofs.verify(tree, Path.of(args[1]));
        System.out.println("{\"seconds\":" + (System.nanoTime() - start) / 1e9 + "}");
    }
}
