package dev.treesolve.io.binary;

import dev.treesolve.tree.DiskFailureException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * A file that is still being written, named {@code .treesolve-WRITER-N.part}. Its writer holds a lock on it, which the
 * system drops when the writer dies, so a part that can be locked is an orphan. A process id could not tell that, since
 * containers that share a folder also share their ids.
 *
 * <p>Threading: each part is for one thread.
 */
public final class PartFile implements Closeable {
    /** Starts the name of every part of this process, and of no other. */
    public static final String OWN_PREFIX =
            ".treesolve-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong()) + "-";

    /** Also matches the parts of earlier releases, whose writer is a process id. */
    private static final Pattern NAME = Pattern.compile("\\.treesolve-\\p{XDigit}+-\\d+\\.part");

    private static final AtomicLong COUNT = new AtomicLong();

    final Path path;
    final FileChannel channel;

    private PartFile(Path path) throws IOException {
        this.path = path;
        try {
            this.channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (FileSystemException e) {
            // A refusal or a missing folder has its own subclass. A disk without room for one more file has none.
            throw e.getClass() == FileSystemException.class ? new DiskFailureException(path, e) : e;
        }
    }

    /** Creates a part and locks it. Between the two, another process may take it for an orphan; we then start again. */
    static PartFile create(Path folder) throws IOException {
        while (true) {
            PartFile part = new PartFile(newName(folder));
            if (part.claim()) {
                return part;
            }
            part.close();
        }
    }

    static Path newName(Path folder) {
        return folder.resolve(OWN_PREFIX + COUNT.incrementAndGet() + ".part");
    }

    static void removeOrphans(Path folder) {
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, PartFile::isAnothersPart)) {
            parts.forEach(PartFile::removeIfOrphan);
        } catch (IOException | DirectoryIteratorException ignored) {
            // Tidying is a courtesy, and must not stop a write.
        }
    }

    /** Removes the part, unless it has been renamed. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        }
    }

    private boolean claim() {
        try {
            return channel.tryLock() != null && Files.exists(path);
        } catch (OverlappingFileLockException beingRemoved) {
            return false;
        } catch (IOException noLocks) {
            // Where nobody can lock a part, nobody removes it either.
            return true;
        }
    }

    /** Our own parts must not even be opened: closing any channel to a file drops all of a process's locks on it. */
    private static boolean isAnothersPart(Path file) {
        String name = String.valueOf(file.getFileName());
        return NAME.matcher(name).matches()
                && !name.startsWith(OWN_PREFIX)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static void removeIfOrphan(Path part) {
        try (FileChannel channel = FileChannel.open(part)) {
            if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
                Files.delete(part);
            }
        } catch (IOException | OverlappingFileLockException ignored) {
            // The part is gone already, or another user's, or in the hands of another thread.
        }
    }
}
