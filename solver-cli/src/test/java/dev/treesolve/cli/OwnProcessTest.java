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
                .endsWith("{\"move\":250000,\"label\":null,\"value\":\"249999\",\"number\":249999.0}]}");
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
    void aLineThatDoesNotFitTheHeapStopsOnlyItself() throws Exception {
        String deep = "[".repeat(1_000_000) + "1" + "]".repeat(1_000_000);
        Path trees = Files.writeString(
                folder.resolve("trees"), "[[1,2]]\n" + deep + "\n[[3,4]]\n" + deep.repeat(8) + "\n[[5,6]]\n");

        assertThat(solve("40m", trees, "--batch", "--threads=2").lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("{\"line\":1,\"value\":\"1\""),
                        line -> assertThat(line)
                                .startsWith("{\"line\":2,\"error\":")
                                .contains("heap"),
                        line -> assertThat(line).startsWith("{\"line\":3,\"value\":\"3\""),
                        line -> assertThat(line)
                                .startsWith("{\"line\":4,\"error\":")
                                .contains("heap"),
                        line -> assertThat(line).startsWith("{\"line\":5,\"value\":\"5\""));
    }

    @Test
    void aPositionThatDoesNotFitTheHeapStopsOnlyItself() throws Exception {
        Path game = Files.writeString(folder.resolve("Greedy.java"), """
                import java.util.List;

                class Greedy implements dev.treesolve.game.Game<String, String> {
                    public String start() { return ""; }
                    public List<String> moves(String state) { return state.isEmpty() ? List.of("small", "huge") : List.of(); }
                    public String play(String state, String move) { return move; }
                    public dev.treesolve.tree.Player mover(String state) { return dev.treesolve.tree.Player.FIRST; }
                    public long score(String state) { return new long[state.equals("huge") ? 1 << 28 : 1].length; }
                }
                """);
        Path list = Files.writeString(folder.resolve("list"), "small\nhuge\nsmall\n");

        assertThat(solve("128m", Path.of("java:" + game), "--positions=" + list).lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("small 1"),
                        line -> assertThat(line).contains("line 2: ", "heap"),
                        line -> assertThat(line).isEqualTo("small 1"));
    }

    @Test
    void aSourceOnStandardInputIsNotReplaced() throws Exception {
        Path file = Files.writeString(folder.resolve("a.txt"), "[[1,2],[3,4]]");

        assertThat(finish(treesolve(List.of(), "prove", "-", "-o", "a.txt").redirectInput(file.toFile())))
                .contains("would be lost");
        assertThat(file).hasContent("[[1,2],[3,4]]");
    }

    @Test
    void aBenchmarksFlagsHoldNoFreeText() throws Exception {
        List<String> flags = List.of(
                "-Xmx64m",
                "-Ddb.password=hunter2",
                "-XX:+UseSerialGC",
                "-XX:ErrorFile=hunter2",
                "-XX:TieredStopAtLevel=1");

        assertThat(finish(treesolve(flags, "bench", "hard:depth=2", "--runs=1", "--warmup=0", "--threads=1", "--json")))
                .contains("\"-Xmx64m\",\"-XX:+UseSerialGC\",\"-XX:TieredStopAtLevel=1\"")
                .doesNotContain("hunter2");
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

    private String solve(String heap, Path file, String... options) throws IOException, InterruptedException {
        ProcessBuilder solve = treesolve(List.of("-Xmx" + heap), "solve", file.toString());
        solve.command().addAll(List.of(options));
        return finish(solve);
    }

    private ProcessBuilder treesolve(List<String> flags, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    /** Returns the end of all that the process printed. */
    private String finish(ProcessBuilder builder) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Process process = builder.redirectErrorStream(true)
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
