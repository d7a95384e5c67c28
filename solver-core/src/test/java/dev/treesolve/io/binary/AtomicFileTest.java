package dev.treesolve.io.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.tree.TooLargeException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    private static final AtomicFile.Content NEW = out -> out.write("new".getBytes(StandardCharsets.UTF_8));

    @TempDir
    private Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("tree"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    NEW.writeTo(out);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("tree");
    }

    @Test
    void aWriteOfUnknownLengthStopsBeforeTheDiskIsFull() throws IOException {
        Path file = Files.writeString(folder.resolve("tree"), "old");
        long[] written = {0};
        AtomicFile.Content asLargeAsTheDisk = out -> {
            while (written[0] < 3000) {
                NEW.writeTo(out);
                written[0] += 3;
            }
        };
        assertThatThrownBy(() -> AtomicFile.write(file, asLargeAsTheDisk, disk -> 3000))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("of disk space");
        assertThat(written[0]).isEqualTo(2700);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("tree");
    }

    @Test
    void aDeadWritersPartIsRemovedAndALiveOnesKept() throws IOException {
        Path orphan = Files.createFile(folder.resolve(".treesolve-999999999-1.part"));
        Path inUse = Files.createFile(PartFile.newName(folder));
        AtomicFile.write(folder.resolve("tree"), NEW);
        assertThat(orphan).doesNotExist();
        assertThat(inUse).exists();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void linksAndPermissionsSurvive() throws IOException {
        Path file = Files.writeString(folder.resolve("tree"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        AtomicFile.write(link, NEW);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void anImpossibleTargetSaysWhy() {
        assertThatThrownBy(() -> AtomicFile.write(folder, NEW)).hasMessageContaining("not a regular file");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/tree"), NEW))
                .hasMessageContaining("folder does not exist");
    }
}
