package dev.treesolve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A spec must give the same tree in every release. */
class ReleasedTreesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "released.tsv", delimiter = '\t')
    void aSpecGivesTheTreeThatItAlwaysHas(String spec, String brackets, @TempDir Path folder) throws IOException {
        Trees.write(Trees.generate(spec), folder.resolve("tree.txt"));
        assertThat(Files.readString(folder.resolve("tree.txt"))).isEqualToIgnoringWhitespace(brackets);
    }
}
