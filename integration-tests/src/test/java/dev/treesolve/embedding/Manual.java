package dev.treesolve.embedding;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README, the manual and the examples: today's, or those of the last release, which must keep working. */
enum Manual {
    TODAYS(".."),
    RELEASED(System.getProperty("treesolve.released", ""));

    /** Pages for those who work on treesolve, which name its insides. */
    private static final List<String> NOT_FOR_USERS = List.of("architecture.md", "performance.md");

    private final String folder;

    Manual(String folder) {
        this.folder = folder;
    }

    Path file(String name) {
        assumeFalse(folder.isEmpty(), "skipped: set treesolve.released to a copy of the last release's source");
        return Path.of(folder, name).toAbsolutePath();
    }

    /** Returns a page's blocks of code in one language. */
    List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(file(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Returns each distinct match on the users' pages. */
    List<String> find(String pattern) throws IOException {
        StringBuilder text = new StringBuilder(Files.readString(file("README.md")));
        try (Stream<Path> pages = Files.list(file("docs"))) {
            for (Path page : pages.toList()) {
                String name = page.getFileName().toString();
                if (name.endsWith(".md") && !NOT_FOR_USERS.contains(name)) {
                    text.append(Files.readString(page));
                }
            }
        }
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}
