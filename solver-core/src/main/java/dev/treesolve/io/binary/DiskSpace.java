package dev.treesolve.io.binary;

import dev.treesolve.array.Space;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.bits.WritableWords;
import dev.treesolve.tree.TooLargeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Room for a tree that is on its way to a file. What would crowd the heap goes to scratch files in the same folder.
 *
 * <p>Threading: for one thread.
 */
public final class DiskSpace implements Space {
    /** No job takes more of a disk's free space than this share, so that other programs can go on. */
    private static final double MAX_SHARE = 0.9;

    private final Path folder;
    private long heapAllowance;

    public DiskSpace(Path folder) {
        this(folder, Runtime.getRuntime().maxMemory() / 4);
    }

    public DiskSpace(Path folder, long heapAllowance) {
        this.heapAllowance = heapAllowance;
        this.folder = folder;
    }

    /** Opens a file that goes away with its last user. Most systems remove its name at once. */
    private static FileChannel openScratch(Path folder) throws IOException {
        return FileChannel.open(
                PartFile.newName(folder),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    @Override
    public void require(double bytes, String job) {
        requireFree(bytes + (bytes > (double) heapAllowance ? bytes : 0), job);
    }

    /** Throws {@link TooLargeException} unless the folder's disk can spare so many bytes. */
    public void requireFree(double bytes, String job) {
        requireFree(bytes, freeBytes(), job);
    }

    /** Returns a channel that throws {@link TooLargeException} before it fills the disk, whatever size was expected. */
    WritableByteChannel ration(WritableByteChannel channel, long freeBytes) {
        return new WritableByteChannel() {
            private long written;

            @Override
            public int write(ByteBuffer bytes) throws IOException {
                requireFree((double) (written + bytes.remaining()), freeBytes, "even a part of this file");
                int count = channel.write(bytes);
                written += count;
                return count;
            }

            @Override
            public boolean isOpen() {
                return channel.isOpen();
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    long freeBytes() {
        try {
            FileStore disk = Files.getFileStore(folder);
            return disk.getTotalSpace() > 0 ? disk.getUsableSpace() : Long.MAX_VALUE;
        } catch (IOException unknown) {
            // Some systems cannot tell. A write that does not fit then fails cleanly by itself.
            return Long.MAX_VALUE;
        }
    }

    private void requireFree(double bytes, long free, String job) {
        if (bytes > MAX_SHARE * (double) free) {
            throw new TooLargeException(job + " needs " + Space.describe(bytes) + " of disk space, but " + folder
                    + " has " + Space.describe((double) free) + " free, of which a tenth must stay so");
        }
    }

    @Override
    public WritableWords zeros(long length) {
        long bytes = length * Long.BYTES;
        if (bytes <= heapAllowance) {
            heapAllowance -= bytes;
            return HeapWords.zeros(length);
        }
        try (FileChannel channel = openScratch(folder)) {
            // A full disk is an ordinary error here, but would be a crash when first touched through the mapping.
            ByteBuffer zeros = ByteBuffer.allocate(1 << 20);
            for (long written = 0; written < bytes; ) {
                written += channel.write(zeros.clear());
            }
            return new ScratchWords(Segments.map(channel, length), length);
        } catch (IOException e) {
            throw new UncheckedIOException(AtomicFile.naming(folder, e));
        }
    }

    private record ScratchWords(Segments segments, long length) implements WritableWords {
        @Override
        public long get(long index) {
            return segments.get(index);
        }

        @Override
        public long[] page(long page, long[] scratch) {
            segments.copy(page << PAGE_SHIFT, scratch, Words.pageLength(length, page));
            return scratch;
        }

        @Override
        public void set(long index, long word) {
            segments.set(index, word);
        }

        @Override
        public void or(long index, long word) {
            segments.set(index, segments.get(index) | word);
        }
    }
}
