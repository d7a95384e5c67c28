package dev.treesolve.file;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces a file whole or not at all, by writing {@code .treesolve-PID-N.part} beside it and renaming that. A failed
 * write removes its part. One left by a killed process is removed by the next write to that folder.
 */
public final class AtomicFile {
    private static final Pattern PART_NAME = Pattern.compile("\\.treesolve-(\\d{1,18})-\\d+\\.part");

    /** Writes a file's content. */
    public interface Content {
        void writeTo(FileChannel channel) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        Path target = resolve(file);
        Path folder = folderOf(file);
        removeOrphans(folder);
        Path part = newPart(folder);
        try {
            try (FileChannel channel =
                    FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(target, part);
                tryToLock(channel);
                content.writeTo(channel);
                channel.force(true);
            }
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw naming(file, e);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** Returns the folder in which a write to {@code file} takes up space, or says why there can be no such write. */
    public static Path folderOf(Path file) throws IOException {
        Path target = resolve(file);
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is not a regular file");
        }
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        if (!Files.isWritable(folder) || (Files.exists(target) && !Files.isWritable(target))) {
            throw new FileSystemException(file.toString(), null, "permission denied");
        }
        return folder;
    }

    /** Adds the place to a failure such as a full disk, which the system reports without one. */
    public static IOException naming(Path place, IOException failure) {
        if (failure instanceof FileSystemException || failure instanceof ClosedChannelException) {
            return failure;
        }
        IOException named = new FileSystemException(place.toString(), null, failure.getMessage());
        named.initCause(failure);
        return named;
    }

    static Path newPart(Path folder) {
        long unique = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        return folder.resolve(".treesolve-" + ProcessHandle.current().pid() + "-" + unique + ".part");
    }

    /** Writes through a symbolic link, not over it. */
    private static Path resolve(Path file) throws IOException {
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        Path absolute = file.toAbsolutePath();
        return Files.isSymbolicLink(file) ? absolute.resolveSibling(Files.readSymbolicLink(file)) : absolute;
    }

    private static void keepPermissions(Path target, Path part) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(part, old.readAttributes().permissions());
        }
    }

    /** A lock shows writers on other machines, to whom our process number means nothing, that a part is in use. */
    private static boolean tryToLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException unsupported) {
            return false;
        }
    }

    private static void removeOrphans(Path folder) {
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, ".treesolve-*.part")) {
            for (Path part : parts) {
                Matcher name = PART_NAME.matcher(String.valueOf(part.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    try (FileChannel channel = FileChannel.open(part, StandardOpenOption.WRITE)) {
                        if (tryToLock(channel)) {
                            Files.delete(part);
                        }
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // Tidying is a courtesy, and must not stop this write.
        }
    }
}
