package dev.treesolve.io.binary;

import dev.treesolve.tree.DiskFailureException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.function.ToLongFunction;

/**
 * Replaces a file whole or not at all, by writing a {@link PartFile} beside it and renaming that. A failed write removes
 * its part. One left by a killed process is removed by the next write to that folder.
 */
public final class AtomicFile {
    /** Writes a file's content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        write(file, content, DiskSpace::freeBytes);
    }

    /** Lets a test say how much of the disk is free. */
    static void write(Path file, Content content, ToLongFunction<DiskSpace> freeBytes) throws IOException {
        Path target = resolve(file);
        Path folder = folderOf(file);
        PartFile.removeOrphans(folder);
        try (PartFile part = PartFile.create(folder)) {
            keepPermissions(target, part.path);
            DiskSpace disk = new DiskSpace(folder);
            content.writeTo(disk.ration(Channels.newOutputStream(part.channel), freeBytes.applyAsLong(disk)));
            part.channel.force(true);
            // The part is renamed while it is open, since closing it would unlock it.
            Files.move(part.path, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw naming(file, e);
        }
        sync(folder);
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

    /** Adds the place to a failed write, such as one to a full disk, which the system reports without one. */
    static IOException naming(Path place, IOException failure) {
        return failure instanceof FileSystemException || failure instanceof ClosedChannelException
                ? failure
                : new DiskFailureException(place, failure);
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

    /** Makes a rename survive a power cut. Unlike a {@code FileChannel}, this channel does so despite an interrupt. */
    private static void sync(Path folder) {
        try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException | UnsupportedOperationException ignored) {
            // Windows and some file systems cannot sync a folder. The file has been replaced all the same.
        }
    }
}
