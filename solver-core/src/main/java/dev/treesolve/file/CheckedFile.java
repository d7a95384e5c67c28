package dev.treesolve.file;

import dev.treesolve.bits.SplitMix;
import dev.treesolve.bits.Words;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * An open binary file. Its envelope is checked at once, and each block of its body before the first word of it is read,
 * so opening is quick and yet nothing rests on a damaged block. A small file is loaded and checked whole.
 *
 * <p>Threading: thread-safe. Two threads may both check a block, which does no harm.
 */
public final class CheckedFile {
    private static final int MAX_LOADED_WORDS = 1 << 19;

    private final String name;
    private final long words;
    private final int[] checksums;
    private final boolean[] checked;
    private final Segments body;

    /** Opens a file, which stays readable after the channel is closed. */
    public CheckedFile(FileChannel channel, String name, FileKind kind) throws IOException {
        this.name = name;
        long size = channel.size();
        ByteBuffer header = Segments.read(channel, 0, (int) Math.min(size, FileKind.HEADER_BYTES));
        checkHeader(header, kind);
        ByteBuffer footer = Segments.read(channel, size - FileKind.FOOTER_BYTES, FileKind.FOOTER_BYTES);
        if (footer.getInt(12) != FileKind.END_MARK) {
            throw refusal("the file is truncated or damaged: its " + size + " bytes do not end with the end mark");
        }
        this.words = footer.getLong(0);
        long blocks = Words.pageCount(words);
        long bodyEnd = FileKind.HEADER_BYTES + words * Long.BYTES;
        if (words < 0 || words > size || bodyEnd + blocks * Integer.BYTES + FileKind.FOOTER_BYTES != size) {
            throw damage("it has " + size + " bytes, which is not what its footer says");
        }
        ByteBuffer table = Segments.read(channel, bodyEnd, Math.toIntExact(blocks * Integer.BYTES + Long.BYTES));
        CRC32C checksum = new CRC32C();
        checksum.update(header.duplicate());
        checksum.update(table.duplicate());
        if ((int) checksum.getValue() != footer.getInt(8)) {
            throw damage("the checksum of its header and footer is wrong");
        }
        this.checksums = new int[(int) blocks];
        table.asIntBuffer().get(checksums);
        this.checked = new boolean[checksums.length];
        this.body = isLoaded()
                ? Segments.load(channel, FileKind.HEADER_BYTES, (int) words)
                : Segments.map(channel, FileChannel.MapMode.READ_ONLY, FileKind.HEADER_BYTES, words);
        if (isLoaded()) {
            checkAll();
        }
    }

    public static CheckedFile open(Path file, FileKind kind) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InvalidInputException(file + ": a " + kind.noun + " must be a regular file");
        }
        try (FileChannel channel = FileChannel.open(file)) {
            return new CheckedFile(channel, file.toString(), kind);
        }
    }

    public void checkAll() {
        for (int block = 0; block < blocks(); block++) {
            check(block);
        }
    }

    /** Returns whether the file was small enough to be read into the heap. */
    public boolean isLoaded() {
        return words <= MAX_LOADED_WORDS;
    }

    public int blocks() {
        return checksums.length;
    }

    /** Throws if a block is damaged. */
    public void check(int block) {
        if (checked[block]) {
            return;
        }
        CRC32C checksum = new CRC32C();
        long first = (long) block << Words.PAGE_SHIFT;
        checksum.update(body.slice(first, Words.pageLength(words, block)));
        if ((int) checksum.getValue() != checksums[block]) {
            throw damage(
                    "the checksum of the block at byte " + (FileKind.HEADER_BYTES + first * Long.BYTES) + " is wrong");
        }
        checked[block] = true;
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
        int block = (int) (index >>> Words.PAGE_SHIFT);
        if (!checked[block]) {
            check(block);
        }
        return body.get(index);
    }

    /** Copies at most a page. */
    void copy(long index, long[] target, int count) {
        check((int) (index >>> Words.PAGE_SHIFT));
        check((int) ((index + count - 1) >>> Words.PAGE_SHIFT));
        body.copy(index, target, count);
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
