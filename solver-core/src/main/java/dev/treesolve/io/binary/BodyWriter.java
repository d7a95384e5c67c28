package dev.treesolve.io.binary;

import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.PackedList;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * Streams the body of a binary file, inside the envelope that {@link FileKind} describes.
 *
 * <p>Threading: for one thread.
 */
public final class BodyWriter {
    private static final int BLOCK_BYTES = Words.PAGE_WORDS * Long.BYTES;
    private static final int BUFFERED_BLOCKS = 16;

    /** Writes a file's body. */
    public interface Body {
        void writeTo(BodyWriter out) throws IOException;
    }

    private final OutputStream file;
    private final ByteBuffer buffer = FileKind.buffer(BUFFERED_BLOCKS * BLOCK_BYTES);
    private final PackedList checksums = new PackedList();
    private final CRC32C envelopeChecksum = new CRC32C();
    private long words;

    private BodyWriter(OutputStream file) {
        this.file = file;
    }

    /** Writes a whole file, atomically. */
    public static void write(Path file, FileKind kind, Body body) throws IOException {
        write(file, kind, kind.version, body);
    }

    /** Does the same in an earlier version of the format, for a body that needs nothing newer. */
    public static void write(Path file, FileKind kind, int version, Body body) throws IOException {
        AtomicFile.write(file, stream -> {
            BodyWriter out = new BodyWriter(stream);
            out.buffer.putLong(FileKind.MAGIC).putInt(kind.tag).putInt(version);
            out.flushEnvelope();
            body.writeTo(out);
            out.finish();
        });
    }

    public void word(long word) throws IOException {
        if (!buffer.hasRemaining()) {
            flushBody();
        }
        buffer.putLong(word);
    }

    public void words(long[] array, int count) throws IOException {
        for (int done = 0; done < count; ) {
            if (!buffer.hasRemaining()) {
                flushBody();
            }
            int part = Math.min(count - done, buffer.remaining() / Long.BYTES);
            buffer.asLongBuffer().put(array, done, part);
            buffer.position(buffer.position() + part * Long.BYTES);
            done += part;
        }
    }

    /** Writes an array a page at a time, and reports each word as a unit of work. */
    public void words(Words array, Workers workers) throws IOException {
        long[] scratch = new long[Words.pageLength(array.length(), 0)];
        for (long page = 0; page < Words.pageCount(array.length()); page++) {
            int length = Words.pageLength(array.length(), page);
            words(array.page(page, scratch), length);
            workers.advance(length);
        }
    }

    public void text(String text) throws IOException {
        bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a count of bytes, and then the bytes, padded with zeros to whole words. */
    public void bytes(byte[] bytes) throws IOException {
        word(bytes.length);
        ByteBuffer padded = FileKind.buffer((int) Bits.ceilDiv(bytes.length, Long.BYTES) * Long.BYTES);
        for (padded.put(0, bytes); padded.hasRemaining(); ) {
            word(padded.getLong());
        }
    }

    public void value(Value value) throws IOException {
        bytes(value.numerator().toByteArray());
        bytes(value.denominator().toByteArray());
    }

    private void flushBody() throws IOException {
        CRC32C checksum = new CRC32C();
        for (int start = 0; start < buffer.position(); start += BLOCK_BYTES) {
            checksum.reset();
            checksum.update(buffer.slice(start, Math.min(BLOCK_BYTES, buffer.position() - start)));
            checksums.add(checksum.getValue());
        }
        words += buffer.position() / Long.BYTES;
        flush();
    }

    private void finish() throws IOException {
        flushBody();
        for (long block = 0; block < checksums.size(); block++) {
            buffer.putInt((int) checksums.get(block));
            if (buffer.remaining() < FileKind.FOOTER_BYTES) {
                flushEnvelope();
            }
        }
        buffer.putLong(words);
        flushEnvelope();
        buffer.putInt((int) envelopeChecksum.getValue()).putInt(FileKind.END_MARK);
        flush();
    }

    private void flushEnvelope() throws IOException {
        envelopeChecksum.update(buffer.slice(0, buffer.position()));
        flush();
    }

    private void flush() throws IOException {
        file.write(buffer.array(), buffer.arrayOffset(), buffer.position());
        buffer.clear();
    }
}
