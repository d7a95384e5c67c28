package dev.treesolve.io.binary;

import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.InvalidInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32C;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * An open binary file. Its envelope, with the checksum of every block, is read at once. A small file is then loaded
 * whole, and a large one a block at a time as it is used.
 *
 * <p>Every word comes from a private copy of its block, which was checked against the checksums read on opening. So
 * whatever happens to the file later, a read gives what the file held then, or throws. A memory mapping could promise
 * neither: it shows an overwritten file's new bytes, and kills the JVM if the file is truncated.
 *
 * <p>Threading: thread-safe.
 */
public final class CheckedFile {
    private static final int BLOCKS_PER_TASK = 64;

    /** Closes large files once nothing refers to them. Its thread starts with the first of them. */
    private static final class Closer {
        static final Cleaner CLEANER = Cleaner.create();

        private Closer() {}
    }

    private final OpenFile file;
    private final String name;
    private final long size;
    private final int version;
    private final ByteBuffer footer;
    private final long words;
    private final int[] checksums;
    private final BlockCache body;

    private CheckedFile(OpenFile file, String name, FileKind kind) throws IOException {
        this.file = file;
        this.name = name;
        this.size = file.size();
        ByteBuffer header = file.read(0, (int) Math.min(size, FileKind.HEADER_BYTES));
        checkHeader(header, kind);
        this.version = header.getInt(12);
        this.footer = readFooter();
        if (footer.getInt(12) != FileKind.END_MARK) {
            throw refusal("the file is truncated or damaged: its " + size + " bytes do not end with the end mark");
        }
        this.words = footer.getLong(0);
        long blocks = Words.pageCount(words);
        long bodyEnd = FileKind.HEADER_BYTES + words * Long.BYTES;
        if (words < 0 || words > size || bodyEnd + blocks * Integer.BYTES + FileKind.FOOTER_BYTES != size) {
            throw damage("it has " + size + " bytes, which is not what its footer says");
        }
        ByteBuffer table = file.read(bodyEnd, Math.toIntExact(blocks * Integer.BYTES + Long.BYTES));
        CRC32C checksum = new CRC32C();
        checksum.update(header.duplicate());
        checksum.update(table.duplicate());
        if ((int) checksum.getValue() != footer.getInt(8)) {
            throw damage("the checksum of its header and footer is wrong");
        }
        this.checksums = new int[(int) blocks];
        table.asIntBuffer().get(checksums);
        this.body = new BlockCache(checksums.length, this::read);
    }

    public static CheckedFile open(Path file, FileKind kind) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InvalidInputException(file + ": a " + kind.noun + " must be a regular file");
        }
        // Other file systems, such as that of a jar, have no asynchronous channels.
        return file.getFileSystem().equals(FileSystems.getDefault())
                ? takeOver(new OpenFile(file), file.toString(), kind)
                : openCopy(out -> Files.copy(file, out), file.toString(), kind);
    }

    /** Copies content to a temporary file, which goes away with its last user, and opens that. */
    public static CheckedFile openCopy(AtomicFile.Content content, String name, FileKind kind) throws IOException {
        Path copy = Files.createTempFile("treesolve", null);
        OpenFile file = new OpenFile(copy);
        boolean copied = false;
        try (OutputStream out = Files.newOutputStream(copy, StandardOpenOption.DELETE_ON_CLOSE)) {
            // Only a failure to write is the disk's. Any other is that of the content's source.
            content.writeTo(new ProxyOutputStream(out) {
                @Override
                protected void handleIOException(IOException failure) throws IOException {
                    throw AtomicFile.naming(copy, failure);
                }
            });
            copied = true;
        } finally {
            if (!copied) {
                file.close();
            }
        }
        return takeOver(file, name, kind);
    }

    /** Closes the file, either now or when a large one is no longer used. */
    private static CheckedFile takeOver(OpenFile file, String name, FileKind kind) throws IOException {
        boolean staysOpen = false;
        try {
            CheckedFile checked = new CheckedFile(file, name, kind);
            if (checked.isLoaded()) {
                for (long index = 0; index < checked.words; index += Words.PAGE_WORDS) {
                    checked.get(index);
                }
            } else {
                Closer.CLEANER.register(checked, file::close);
                staysOpen = true;
            }
            return checked;
        } finally {
            if (!staysOpen) {
                file.close();
            }
        }
    }

    /** Returns the version of its kind's format. */
    public int version() {
        return version;
    }

    /** Throws if any block of a large file is now damaged or changed, even if a good copy of it is at hand. */
    public void checkAll(Workers workers) {
        int blocks = isLoaded() ? 0 : checksums.length;
        long tasks = Bits.ceilDiv(blocks, BLOCKS_PER_TASK);
        workers.begin("checking", (double) tasks);
        workers.forEach(tasks, () -> task -> {
            BlockWindow.clearThisThreads();
            int first = (int) task * BLOCKS_PER_TASK;
            for (int block = first; block < Math.min(blocks, first + BLOCKS_PER_TASK); block++) {
                read(block, 1);
            }
            workers.advance(1);
        });
    }

    /** Returns whether the file was small enough to be read into the heap. */
    boolean isLoaded() {
        return checksums.length <= BlockCache.MIN_BLOCKS;
    }

    /** Returns a hash of the content, without reading it. */
    public long digest() {
        long digest = words;
        for (int checksum : checksums) {
            digest = SplitMix.draw(digest, checksum);
        }
        return digest;
    }

    public InvalidInputException damage(String cause) {
        return refusal("the file is damaged: " + cause);
    }

    public InvalidInputException refusal(String cause) {
        return new InvalidInputException(name + ": " + cause);
    }

    long words() {
        return words;
    }

    long get(long index) {
        return body.get(index);
    }

    void copy(long index, long[] target, int count) {
        body.copy(index, target, count);
    }

    private LongBuffer read(int block, int blocksWanted) {
        long firstWord = (long) block << Words.PAGE_SHIFT;
        long start = FileKind.HEADER_BYTES + firstWord * Long.BYTES;
        BlockWindow window = BlockWindow.forBlock(file, block);
        try {
            if (!window.holds(file, block)) {
                int length = (int) Math.min(words - firstWord, (long) blocksWanted * Words.PAGE_WORDS) * Long.BYTES;
                window.fill(file, block, start, length);
            }
            LongBuffer checked = window.words(block, checksums[block]);
            if (checked != null) {
                return checked;
            }
            window.clear();
            throw file.size() == size && readFooter().equals(footer)
                    ? damage("the checksum of the block at byte " + start + " is wrong")
                    : changed();
        } catch (EOFException truncated) {
            throw changed();
        } catch (IOException e) {
            throw new UncheckedIOException(new FileSystemException(name, null, e.getMessage()));
        } finally {
            // The cleaner must not close the file in the middle of a read.
            Reference.reachabilityFence(this);
        }
    }

    private ByteBuffer readFooter() throws IOException {
        return file.read(size - FileKind.FOOTER_BYTES, FileKind.FOOTER_BYTES);
    }

    private InvalidInputException changed() {
        return refusal("the file was changed or truncated while it was in use");
    }

    private void checkHeader(ByteBuffer header, FileKind kind) {
        if (!FileKind.startsLikeOne(header)) {
            throw refusal("this is not a treesolve " + kind.noun + " file");
        }
        if (header.limit() < FileKind.HEADER_BYTES) {
            throw refusal("the file is truncated: it ends inside its header");
        }
        if (header.getLong(0) != FileKind.MAGIC) {
            throw damage("its first bytes are wrong");
        }
        for (FileKind other : FileKind.values()) {
            if (other != kind && other.tag == header.getInt(8)) {
                throw refusal("this is a " + other.noun + " file, not a " + kind.noun + " file");
            }
        }
        if (header.getInt(8) != kind.tag) {
            throw damage("its header names no kind of file that this release knows");
        }
        long version = Integer.toUnsignedLong(header.getInt(12));
        if (version > kind.version) {
            throw refusal("the file has format version " + version + ", newer than version " + kind.version
                    + ", the last that this release reads: upgrade treesolve");
        }
    }
}
