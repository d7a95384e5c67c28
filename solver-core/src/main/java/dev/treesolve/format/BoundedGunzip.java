package dev.treesolve.format;

import dev.treesolve.tree.InvalidInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip, and stops at a stream that grows out of all proportion. */
public final class BoundedGunzip extends BlockInputStream {
    private static final int BUFFER_SIZE = 1 << 14;

    private final Counter packed;
    private @Nullable InputStream gzip;
    private long unpacked;

    BoundedGunzip(InputStream in) {
        this.packed = new Counter(in);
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
            throw new UndecodableException("found gzip data that unpacks to over " + (Limits.FREELY_UNPACKED >> 20)
                    + " MiB and over " + Limits.UNPACKING_RATIO + " times its size, expected less;"
                    + " it looks like a gzip bomb, so unpack it yourself if you trust it");
        }
        return count;
    }

    private int unpack(byte[] target, int offset, int length) throws IOException {
        try {
            if (gzip == null) {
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
