package dev.treesolve.program;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder of other people's games and answers, which is not part of the project. */
public final class PublishedData {
    private static final String FOLDER = System.getProperty("treesolve.data", "");

    private PublishedData() {}

    /** Returns a file of the folder, or skips the test if there is no folder. */
    public static Path file(String name) {
        assumeFalse(FOLDER.isEmpty(), "skipped: set treesolve.data to the folder of published games");
        return Path.of(FOLDER, name);
    }

    /** Returns the cells of a file of tab-separated values, without its heading. */
    public static List<String[]> rows(String name) throws IOException {
        return Files.readAllLines(file(name)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }
}
