package dev.treesolve.io.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.tree.DiskFailureException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartFileTest {
    @TempDir
    private Path folder;

    /** Another process, which stays in the middle of a write until its input ends. */
    public static final class OtherWriter {
        private OtherWriter() {}

        public static void main(String[] arguments) throws IOException {
            AtomicFile.write(Path.of(arguments[0]), out -> {
                System.out.println();
                System.in.readAllBytes();
            });
        }
    }

    @Test
    void orphansAreRemovedWhateverProcessTheyName() throws IOException {
        Files.createFile(folder.resolve(".treesolve-1-7.part"));
        Files.createFile(folder.resolve(".treesolve-" + ProcessHandle.current().pid() + "-7.part"));
        Files.createFile(folder.resolve(".treesolve-00c0ffee00c0ffee-7.part"));
        Files.createFile(folder.resolve(".treesolve-notes.part"));
        AtomicFile.write(folder.resolve("tree"), out -> {});
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("tree", ".treesolve-notes.part");
    }

    @Test
    void anotherProcessKeepsItsPartUntilItDiesAndLeavesOursAlone() throws Exception {
        try (PartFile ours = PartFile.create(folder)) {
            // Tidying in this process must not unlock our part.
            AtomicFile.write(folder.resolve("tree"), out -> {});
            Process other = startOtherWriter();
            try {
                assertThat(other.getInputStream().read()).isNotNegative();
                AtomicFile.write(folder.resolve("tree"), out -> {});
                assertThat(ours.path).exists();
                assertThat(folder.toFile().list()).hasSize(3);
            } finally {
                other.toHandle().destroyForcibly();
                other.waitFor();
            }
        }
        AtomicFile.write(folder.resolve("tree"), out -> {});
        assertThat(folder.toFile().list()).containsExactly("tree");
    }

    @Test
    void aFullDiskIsKnownInAnyLanguage() {
        Path file = folder.resolve("tree");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new IOException("Aucun espace disponible");
                }))
                .isInstanceOf(DiskFailureException.class)
                .hasMessage(file + ": Aucun espace disponible");
    }

    private Process startOtherWriter() throws IOException {
        String paths =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        paths,
                        OtherWriter.class.getName(),
                        folder.resolve("other").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
