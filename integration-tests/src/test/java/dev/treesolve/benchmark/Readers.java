package dev.treesolve.benchmark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.treesolve.Trees;
import dev.treesolve.tree.Tree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Times the text readers. Each reading is a process of its own, in a heap of 256 MB. */
public final class Readers {
    private Readers() {}

    static void run() throws Exception {
        Measure.heading();
        String large = generate("random:branching=8,depth=8,leaves=score", "large.txt");
        String small = generate("random:branching=8,depth=7,leaves=score", "small.txt");
        Measure.compare(
                "100 MB of brackets; Jackson's walk of its tokens (s)", 5, read("ours", large), read("jackson", large));
        Measure.compare("  the same; an eighth of the size (s)", 5, read("ours", large), read("ours", small));
        String million = generate("random:branching=10,depth=6,leaves=score", "million.efg");
        String tenMillion = generate("random:branching=10,depth=7,leaves=wdl", "ten-million.efg");
        String millionDraws = generate("random:branching=10,depth=6,leaves=wdl", "million-wdl.efg");
        Measure.print(
                "an .efg of 1.1 million nodes with scores: %.2f s",
                read("ours", million).call());
        Measure.compare(
                "an .efg of 11 million nodes; one of 1.1 million (s)",
                3,
                read("ours", tenMillion),
                read("ours", millionDraws));
        for (String file : List.of(large, small, million, tenMillion, millionDraws)) {
            Files.delete(Path.of(file));
        }
    }

    public static void main(String[] args) throws IOException {
        long start = System.nanoTime();
        long count = 0;
        if (args[0].equals("ours")) {
            Tree tree = Trees.read(Path.of(args[1]));
            count = tree.childCount(tree.root());
        } else {
            try (JsonParser tokens = new JsonFactory().createParser(new File(args[1]))) {
                while (tokens.nextToken() != null) {
                    count++;
                }
            }
        }
        System.out.println("{\"seconds\":" + (System.nanoTime() - start) / 1e9 + ",\"count\":" + count + "}");
    }

    private static Callable<Double> read(String by, String file) {
        return () -> Measure.number(
                Measure.java(Readers.class, by + " " + file, "-Xmx256m").get(0), "seconds");
    }

    private static String generate(String spec, String name) throws IOException, InterruptedException {
        Measure.treesolve("", "generate " + spec + " -o target/" + name);
        return "target/" + name;
    }
}
