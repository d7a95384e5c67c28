package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What shows only in a JVM of its own: the heap that a job needs, the log, the current folder and the exit. */
class OwnProcessTest {
    private static final int PAST_THE_LIMIT = 4_000_001;

    @TempDir
    Path folder;

    @Test
    void aQuarterOfAMillionDistinctScoresAndTheirMovesFitIn40Megabytes() throws Exception {
        Path file = write("[", 250_000, score -> score + " ", "]");

        assertThat(solve("40m", file, "--all-moves", "--json"))
                .endsWith("{\"move\":250000,\"label\":null,\"value\":\"249999\"}]}");
    }

    @Test
    void theLimitOnActionsComesBeforeTheEndOfTheHeap() throws Exception {
        Path file = write("EFG 2 R \"\" { \"A\" \"B\" } p \"\" 1 1 {", PAST_THE_LIMIT, move -> "\"" + move + "\"", "");

        assertThat(solve("128m", file)).contains("at most 4,000,000 actions");
    }

    @Test
    void theLimitOnDepthComesBeforeTheEndOfTheHeap() throws Exception {
        Path file = write("", PAST_THE_LIMIT, level -> "['" + level + "'", "");

        assertThat(solve("128m", file)).contains("at most 4,000,000 levels");
    }

    @Test
    void theLogEscapesControlCharacters() throws Exception {
        Path file = Files.writeString(folder.resolve("a\u001Bb\rc.txt"), "[1,5, 2]");

        assertThat(solve("64m", file, "--verbose"))
                .contains("opening " + folder.resolve("a\\u001Bb c.txt"))
                .doesNotContain("\u001B");
    }

    @Test
    void aPositionWithBlanksInItIsWarnedOf() throws Exception {
        Path heaps = Files.writeString(folder.resolve("heaps"), "2 5 7\n3/4 1\n");
        Path columns = Files.writeString(folder.resolve("columns"), "1 2 1\n1 0\n");

        assertThat(solve("64m", Path.of("nim"), "--positions", heaps.toString()))
                .containsOnlyOnce("WARN")
                .contains("write 2/5/7");
        assertThat(solve("64m", Path.of("connect4:width=4,height=3"), "--positions", columns.toString()))
                .containsOnlyOnce("WARN")
                .contains("write 121");
    }

    @Test
    void theCommandEndsThoughAUsersThreadLivesOn() throws Exception {
        Path file = Files.writeString(folder.resolve("Pooled.java"), """
                class Pooled {
                    static dev.treesolve.tree.Tree of(java.util.Map<String, String> keys) throws Exception {
                        return java.util.concurrent.Executors.newFixedThreadPool(1)
                                .submit(() -> dev.treesolve.Trees.parse("[3, 5]"))
                                .get();
                    }
                }
                """);

        assertThat(solve("128m", Path.of("java:" + file), "--json")).contains("\"value\":\"5\"");
    }

    @Test
    void aClassPathSkipsMissingEntriesAndAnEmptyOneIsTheCurrentFolder() throws Exception {
        Files.writeString(folder.resolve("tree.txt"), "[3, 5]");
        Path file = Files.writeString(folder.resolve("Stored.java"), """
                class Stored {
                    static dev.treesolve.tree.Tree of(java.util.Map<String, String> keys) throws Exception {
                        java.io.InputStream in = Stored.class.getResourceAsStream("tree.txt");
                        return dev.treesolve.Trees.parse(in == null ? "0" : new String(in.readAllBytes()));
                    }
                }
                """);
        String missing = "--class-path=gone.jar" + File.pathSeparator + "gone/*";

        assertThat(solve("128m", Path.of("java:" + file), "--json", missing)).contains("\"value\":\"0\"");
        assertThat(solve("128m", Path.of("java:" + file), "--json", missing + File.pathSeparator))
                .contains("\"value\":\"5\"");
    }

    private Path write(String start, int count, IntFunction<String> item, String end) throws IOException {
        Path file = folder.resolve("tree");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(start);
            for (int index = 0; index < count; index++) {
                out.write(item.apply(index));
            }
            out.write(end);
        }
        return file;
    }

    /** Returns the end of all that the process printed. */
    private String solve(String heap, Path file, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "solve",
                file.toString()));
        command.addAll(List.of(options));
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        String printed = Files.readString(output).strip();
        return printed.substring(Math.max(0, printed.length() - 2000));
    }
}
