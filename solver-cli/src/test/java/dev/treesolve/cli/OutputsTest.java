package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command writes over a file that it reads. */
class OutputsTest {
    private static final String TREE = "[[1, 2], [3, 4]]";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "generate IN -o OUT",
                "prove IN -o OUT",
                "draw IN -o OUT",
                "draw hard:depth=2 --proof IN -o OUT",
                "table IN -o OUT",
                "solve IN --checkpoint OUT",
                "bench IN --csv OUT",
                "bench IN --threads 1,2 --plot OUT",
                "bench nim --positions IN --csv OUT",
                "prove java:Hex --class-path IN -o OUT"
            })
    void anInputIsKeptUnderAnyOfItsNames(String command, @TempDir Path folder) throws IOException {
        Path input = Files.writeString(folder.resolve("input.svg"), TREE);
        for (Path output : List.of(
                input,
                Files.createSymbolicLink(folder.resolve("symbolic.svg"), input),
                Files.createLink(folder.resolve("hard.svg"), input))) {
            Invocation run = Invocation.of(Stream.of(command.split(" "))
                    .map(word -> word.equals("IN") ? input.toString() : word.equals("OUT") ? output.toString() : word)
                    .toArray(String[]::new));

            assertThat(run.err()).contains("would be lost");
            assertThat(run.status()).isEqualTo(2);
            assertThat(input).hasContent(TREE);
        }
    }
}
