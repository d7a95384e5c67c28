package dev.treesolve.io.binary;

import dev.treesolve.array.Space;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.WritableWords;
import dev.treesolve.tree.TooLargeException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.output.ProxyOutputStream;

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

    /** A tree that outgrows the heap is on the disk twice: in scratch files, and in the file that is written. */
    @Override
    public void require(double bytes, String job) {
        requireFree(bytes + (bytes > (double) heapAllowance ? bytes : 0), job);
    }

    /** Throws {@link TooLargeException} unless the folder's disk can spare so many bytes. */
    public void requireFree(double bytes, String job) {
        requireFree(bytes, freeBytes(), job);
    }

    /** Returns a stream that throws {@link TooLargeException} before it fills the disk, whatever size was expected. */
    OutputStream ration(OutputStream out, long freeBytes) {
        return new ProxyOutputStream(out) {
            private long written;

            @Override
            protected void beforeWrite(int count) {
                written += count;
                requireFree((double) written, freeBytes, "even a part of this file");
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
        try {
            return new ScratchWords(folder, length);
        } catch (IOException e) {
            throw new UncheckedIOException(AtomicFile.naming(folder, e));
        }
    }
}
