package dev.treesolve.fuzz;

import dev.treesolve.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Runs Jazzer on every reader, as many at once as there are cores. What it finds is kept for {@link ReadersTest}. */
public final class Fuzzing {
    private Fuzzing() {}

    public static void main(String[] args) {
        List<String> failed = Arrays.stream(Reader.values())
                .parallel()
                .filter(reader -> !survives(reader, args[0]))
                .map(Reader::name)
                .toList();
        if (!failed.isEmpty()) {
            throw new AssertionError("faults in " + failed + ": see target/fuzz");
        }
    }

    private static boolean survives(Reader reader, String seconds) {
        try {
            Path folder = Files.createDirectories(Path.of("target", "fuzz", reader.name()));
            Path corpus = Files.createDirectories(folder.resolve("corpus"));
            for (byte[] seed : reader.seeds(folder.resolve("scratch"))) {
                Files.write(corpus.resolve("seed" + Arrays.hashCode(seed)), seed);
            }
            Program.Exit exit = new Program(new ProcessBuilder(
                            Program.JAVA,
                            "-Xmx256m",
                            "-Dreader=" + reader,
                            "-Dscratch=" + folder.resolve("scratch"),
                            "-cp",
                            System.getProperty("java.class.path"),
                            "com.code_intelligence.jazzer.Jazzer",
                            "--target_class=" + Reader.class.getName(),
                            "--instrumentation_includes=dev.treesolve.**",
                            "--reproducer_path=" + folder,
                            "-artifact_prefix=" + ReadersTest.FINDS.resolve(reader + "-"),
                            "-max_total_time=" + seconds,
                            "-timeout=10",
                            corpus.toString()))
                    .finish();
            Files.writeString(folder.resolve("log"), exit.err());
            System.out.println(reader + ": "
                    + exit.err()
                            .lines()
                            .filter(line -> line.startsWith("Done"))
                            .findAny()
                            .orElse("failed"));
            return exit.status() == 0;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
