package dev.treesolve.io.binary;

import dev.treesolve.array.bits.Bits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * The words of a scratch file, mapped a gibibyte at a time since no buffer may reach two. Only a file that has no name is
 * safe to map, because nobody else can change or truncate it.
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

    static Segments map(FileChannel channel, long words) throws IOException {
        ByteBuffer[] buffers = new ByteBuffer[(int) Bits.ceilDiv(words, SEGMENT_WORDS)];
        for (int segment = 0; segment < buffers.length; segment++) {
            long first = (long) segment << SHIFT;
            long bytes = Math.min(SEGMENT_WORDS, words - first) * Long.BYTES;
            buffers[segment] = channel.map(FileChannel.MapMode.READ_WRITE, first * Long.BYTES, bytes)
                    .order(ByteOrder.LITTLE_ENDIAN);
        }
        return new Segments(buffers);
    }

    long get(long index) {
        return buffers[(int) (index >>> SHIFT)].getLong(offset(index));
    }

    void set(long index, long word) {
        buffers[(int) (index >>> SHIFT)].putLong(offset(index), word);
    }

    /** Copies words that lie in one segment, as those of a page do. */
    void copy(long index, long[] target, int words) {
        buffers[(int) (index >>> SHIFT)].asLongBuffer().get(offset(index) / Long.BYTES, target, 0, words);
    }

    private static int offset(long index) {
        return ((int) index & (SEGMENT_WORDS - 1)) * Long.BYTES;
    }
}
