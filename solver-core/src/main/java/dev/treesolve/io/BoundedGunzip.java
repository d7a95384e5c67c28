package dev.treesolve.io;

import dev.treesolve.tree.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Unpacks gzip, and stops at a stream that grows out of all proportion. */
final class BoundedGunzip extends ProxyInputStream {
    private static final byte[] MAGIC = {0x1F, (byte) 0x8B};
    private static final int BUFFER_SIZE = 1 << 14;

    /** Bytes that any stream may unpack to. */
    private static final long FREELY_UNPACKED = 128L << 20;

    /** How many times its own size a stream may unpack to beyond that. Deflate's utmost is about 1,000. */
    private static final int RATIO = 200;

    /** A stream whose first so many bytes unpack to more than is free is sure to pass the ratio too. */
    private static final int LOOKAHEAD = (int) (FREELY_UNPACKED / RATIO) - BUFFER_SIZE;

    private final BoundedInputStream packed;
    private final String name;
    private long unpacked;

    private BoundedGunzip(BoundedInputStream packed, String name) throws IOException {
        super(new GZIPInputStream(new Patient(packed), BUFFER_SIZE));
        this.packed = packed;
        this.name = name;
    }

    /** Returns what a stream holds, unpacked if it is gzip. Faults in the packing are put down to {@code name}. */
    static InputStream ifPacked(InputStream stream, String name) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, MAGIC.length);
        if (!Arrays.equals(peek(in, MAGIC.length), MAGIC)) {
            return in;
        }
        PushbackInputStream packed = new PushbackInputStream(in, LOOKAHEAD);
        if (isBomb(peek(packed, LOOKAHEAD))) {
            throw bomb(name);
        }
        try {
            return new BoundedGunzip(
                    BoundedInputStream.builder().setInputStream(packed).get(), name);
        } catch (IOException e) {
            throw explained(e, name);
        }
    }

    /** Returns the first bytes of a stream, and leaves it as it was. */
    static byte[] peek(PushbackInputStream in, int length) throws IOException {
        byte[] start = in.readNBytes(length);
        in.unread(start);
        return start;
    }

    @Override
    protected void afterRead(int count) {
        unpacked += Math.max(count, 0);
        if (unpacked > FREELY_UNPACKED && unpacked > packed.getCount() * RATIO) {
            throw bomb(name);
        }
    }

    @Override
    protected void handleIOException(IOException e) throws IOException {
        throw explained(e, name);
    }

    /** Unpacking alone is far quicker than reading the text, and takes no memory, so the start gets a trial run. */
    private static boolean isBomb(byte[] start) throws IOException {
        try (InputStream trial = new GZIPInputStream(new ByteArrayInputStream(start), BUFFER_SIZE)) {
            return trial.skip(FREELY_UNPACKED + 1) > FREELY_UNPACKED;
        } catch (EOFException | ZipException cutOrDamaged) {
            // Real damage is reported when reading reaches it.
            return false;
        }
    }

    /** Returns the refusal of damaged gzip, and throws any other failure as it is. */
    private static InvalidInputException explained(IOException failure, String name) throws IOException {
        if (failure instanceof EOFException) {
            return new InvalidInputException(name + ": the gzip data is truncated");
        }
        if (failure instanceof ZipException) {
            return new InvalidInputException(name + ": the gzip data is damaged (" + failure.getMessage() + ")");
        }
        throw failure;
    }

    private static InvalidInputException bomb(String name) {
        return new InvalidInputException(
                name + ": the gzip data unpacks to over " + (FREELY_UNPACKED >> 20) + " MiB and over " + RATIO
                        + " times its size, as a gzip bomb does; unpack it yourself if you trust it");
    }

    /** {@link GZIPInputStream} ends where no bytes are available, even if a slow pipe has another member to come. */
    private static final class Patient extends ProxyInputStream {
        Patient(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
