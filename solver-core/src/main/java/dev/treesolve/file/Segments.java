package dev.treesolve.file;

import dev.treesolve.bits.Bits;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * A run of words in a file, mapped a gibibyte at a time since no buffer may reach two.
 *
 * <p>Threading: all access is by absolute position, so threads do not disturb each other.
 */
final class Segments {
    private static final int SHIFT = 27;
    private static final int SEGMENT_WORDS = 1 << SHIFT;

    private final ByteBuffer[] buffers;

    private Segments(ByteBuffer... buffers) {
        this.buffers = buffers;
    }

    static Segments map(FileChannel channel, FileChannel.MapMode mode, long start, long words) throws IOException {
        ByteBuffer[] buffers = new ByteBuffer[(int) Bits.ceilDiv(words, SEGMENT_WORDS)];
        for (int segment = 0; segment < buffers.length; segment++) {
            long first = (long) segment << SHIFT;
            long bytes = Math.min(SEGMENT_WORDS, words - first) * Long.BYTES;
            buffers[segment] =
                    channel.map(mode, start + first * Long.BYTES, bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
        return new Segments(buffers);
    }

    /** Copies a short run to the heap, which leaves the file free to be replaced or deleted. */
    static Segments load(FileChannel channel, long start, int words) throws IOException {
        return new Segments(read(channel, start, words * Long.BYTES));
    }

    static ByteBuffer read(FileChannel channel, long start, int bytes) throws IOException {
        ByteBuffer buffer = FileKind.buffer(bytes);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, start + buffer.position()) < 0) {
                throw new EOFException("the file shrank while it was read");
            }
        }
        return buffer.flip();
    }

    long get(long index) {
        return buffers[(int) (index >>> SHIFT)].getLong(offset(index));
    }

    void set(long index, long word) {
        buffers[(int) (index >>> SHIFT)].putLong(offset(index), word);
    }

    /** Returns a view of words that lie in one segment. */
    ByteBuffer slice(long index, int words) {
        return buffers[(int) (index >>> SHIFT)]
                .slice(offset(index), words * Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    void copy(long index, long[] target, int words) {
        int inFirst = Math.min(words, SEGMENT_WORDS - offset(index) / Long.BYTES);
        slice(index, inFirst).asLongBuffer().get(target, 0, inFirst);
        if (inFirst < words) {
            slice(index + inFirst, words - inFirst).asLongBuffer().get(target, inFirst, words - inFirst);
        }
    }

    private static int offset(long index) {
        return ((int) index & (SEGMENT_WORDS - 1)) * Long.BYTES;
    }
}
