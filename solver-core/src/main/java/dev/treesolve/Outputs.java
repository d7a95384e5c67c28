package dev.treesolve;

import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.PartFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Looks after output files. Treesolve replaces a file whole or not at all: it writes a part in the same folder, and renames
 * that.
 *
 * <p>Threading: thread-safe.
 */
public final class Outputs {
    /** Waits until its input closes, as that does when this process dies, and then removes this process's parts. */
    private static final String JANITOR = "trap '' HUP INT TERM; read -r line; rm -f -- \"$1\"/\"$2\"*.part";

    private Outputs() {}

    /** Returns the folder that a write to a file would use, or throws why it would fail. Call it before a long job. */
    public static Path folderOf(Path file) throws IOException {
        return AtomicFile.folderOf(file);
    }

    /** Replaces a file, whole or not at all. */
    public static void write(Path file, byte[] content) throws IOException {
        AtomicFile.write(file, out -> out.write(content));
    }

    /**
     * Starts a shell that removes a file's part if this process is killed, even by {@code kill -9}. Close it once the file is
     * written. Without it, or without a shell, a part stays until the next write to its folder.
     */
    public static Closeable cleanUpIfKilled(Path file) throws IOException {
        ProcessBuilder janitor = new ProcessBuilder(
                        "/bin/sh",
                        "-c",
                        JANITOR,
                        "treesolve-janitor",
                        folderOf(file).toString(),
                        PartFile.OWN_PREFIX)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try {
            return janitor.start()::destroyForcibly;
        } catch (IOException noShell) {
            return () -> {};
        }
    }
}
