package dev.treesolve.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadersTest {
    /** Awkward inputs, and whatever the fuzzer finds. Each name starts with that reader's. */
    static final Path FINDS = Path.of("src", "test", "resources", "fuzz");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Reader.class)
    void soundInputIsAcceptedAndMutatedInputNeverCrashes(Reader reader) throws IOException {
        Random random = new Random(1);
        for (byte[] seed : reader.seeds(folder.resolve("seed"))) {
            assertThat(reader.feed(seed, folder.resolve("file"))).isTrue();
            for (int round = 0; round < 100; round++) {
                byte[] mutated = seed.clone();
                int place = random.nextInt(seed.length) & (random.nextBoolean() ? -1 : -8);
                mutated[place] = (byte) (mutated[place] ^ 1 << random.nextInt(8));
                assertThatCode(() -> reader.feed(mutated, folder.resolve("file")))
                        .doesNotThrowAnyException();
            }
        }
    }

    @Test
    void keptInputsNeverCrash() throws IOException {
        try (Stream<Path> finds = Files.list(FINDS)) {
            assertThat(finds).isNotEmpty().allSatisfy(find -> {
                Reader reader = Reader.valueOf(find.getFileName().toString().split("-", -1)[0]);
                assertThatCode(() -> reader.feed(Files.readAllBytes(find), folder.resolve("file")))
                        .doesNotThrowAnyException();
            });
        }
    }
}
