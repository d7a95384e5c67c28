package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip, and stops at a stream that grows out of all proportion. */
public final class BoundedGunzip extends BlockInputStream {
    private static final int BUFFER_SIZE = 1 << 14;

    /** A stream whose first so many bytes unpack to more than is free is sure to pass the ratio too. */
    private static final int LOOKAHEAD = (int) (Limits.FREELY_UNPACKED / Limits.UNPACKING_RATIO) - BUFFER_SIZE;

    private final PushbackInputStream in;
    private final Counter packed;
    private @Nullable InputStream gzip;
    private long unpacked;

    private BoundedGunzip(InputStream in) {
        this.in = new PushbackInputStream(in, LOOKAHEAD);
        this.packed = new Counter(this.in);
    }

    /** Returns what a stream holds, unpacked if it is gzip. */
    public static InputStream ifPacked(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, 2);
        byte[] start = in.readNBytes(2);
        in.unread(start);
        return isPacked(start) ? new BoundedGunzip(in) : in;
    }

    public static boolean isPacked(byte[] start) {
        return start.length >= 2 && start[0] == 0x1F && start[1] == (byte) 0x8B;
    }

    /** Unpacks a whole stream, whose faults are put down to {@code name}. */
    public static void unpack(InputStream in, String name, OutputStream out) throws IOException {
        try {
            new BoundedGunzip(in).transferTo(out);
        } catch (UndecodableException e) {
            throw new InvalidInputException(name + ": " + e.getMessage());
        }
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = unpack(target, offset, length);
        unpacked += Math.max(count, 0);
        if (unpacked > Limits.FREELY_UNPACKED && unpacked > packed.count * Limits.UNPACKING_RATIO) {
            throw bomb();
        }
        return count;
    }

    private static UndecodableException bomb() {
        return new UndecodableException("found gzip data that unpacks to over " + (Limits.FREELY_UNPACKED >> 20)
                + " MiB and over " + Limits.UNPACKING_RATIO + " times its size, expected less;"
                + " it looks like a gzip bomb, so unpack it yourself if you trust it");
    }

    /** Unpacking alone is far quicker than reading the text, and takes no memory, so the start gets a trial run. */
    private boolean startsAsBomb() throws IOException {
        byte[] start = in.readNBytes(LOOKAHEAD);
        in.unread(start);
        try (InputStream trial = new GZIPInputStream(new ByteArrayInputStream(start), BUFFER_SIZE)) {
            return trial.skip(Limits.FREELY_UNPACKED + 1) > Limits.FREELY_UNPACKED;
        } catch (EOFException | ZipException cutOrDamaged) {
            // Real damage is reported when reading reaches it, with its place.
            return false;
        }
    }

    private int unpack(byte[] target, int offset, int length) throws IOException {
        try {
            if (gzip == null) {
                if (startsAsBomb()) {
                    throw bomb();
                }
                gzip = new GZIPInputStream(packed, BUFFER_SIZE);
            }
            return gzip.read(target, offset, length);
        } catch (EOFException e) {
            throw new UndecodableException("found the end of the file, expected more gzip data; it looks truncated");
        } catch (ZipException e) {
            throw new UndecodableException("found damaged gzip data (" + e.getMessage() + "), expected an intact file");
        }
    }

    private static final class Counter extends BlockInputStream {
        private final InputStream in;
        private long count;

        Counter(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            int read = in.read(target, offset, length);
            count += Math.max(read, 0);
            return read;
        }

        /** Never 0, which {@link GZIPInputStream} takes for the end even if a slow pipe has another member to come. */
        @Override
        public int available() {
            return 1;
        }
    }
}
