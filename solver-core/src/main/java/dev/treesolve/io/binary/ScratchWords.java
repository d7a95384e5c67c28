package dev.treesolve.io.binary;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.bits.WritableWords;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * An array in a scratch file, mapped a gibibyte at a time since no buffer may reach two. Most systems remove the file's
 * name at once, which makes it safe to map: nobody else can change or truncate it.
 *
 * <p>Threading: all access is by absolute position, so threads do not disturb each other.
 */
final class ScratchWords implements WritableWords {
    private static final int SHIFT = 27;
    private static final int SEGMENT_WORDS = 1 << SHIFT;

    private final LongBuffer[] segments;
    private final long length;

    /** Makes so many zeros in a folder. */
    ScratchWords(Path folder, long length) throws IOException {
        this.segments = new LongBuffer[(int) Bits.ceilDiv(length, SEGMENT_WORDS)];
        this.length = length;
        try (FileChannel channel = FileChannel.open(
                PartFile.newName(folder),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            // A full disk is an ordinary error here, but would be a crash when first touched through the mapping.
            ByteBuffer zeros = ByteBuffer.allocate(1 << 20);
            for (long written = 0; written < length * Long.BYTES; ) {
                written += channel.write(zeros.clear());
            }
            for (int segment = 0; segment < segments.length; segment++) {
                long first = (long) segment << SHIFT;
                long bytes = Math.min(SEGMENT_WORDS, length - first) * Long.BYTES;
                segments[segment] = channel.map(FileChannel.MapMode.READ_WRITE, first * Long.BYTES, bytes)
                        .order(ByteOrder.nativeOrder())
                        .asLongBuffer();
            }
        }
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public long get(long index) {
        return segments[(int) (index >>> SHIFT)].get(offset(index));
    }

    @Override
    public long[] page(long page, long[] scratch) {
        long first = page << PAGE_SHIFT;
        segments[(int) (first >>> SHIFT)].get(offset(first), scratch, 0, Words.pageLength(length, page));
        return scratch;
    }

    @Override
    public void set(long index, long word) {
        segments[(int) (index >>> SHIFT)].put(offset(index), word);
    }

    @Override
    public void or(long index, long word) {
        set(index, get(index) | word);
    }

    private static int offset(long index) {
        return (int) index & (SEGMENT_WORDS - 1);
    }
}
