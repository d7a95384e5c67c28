package dev.treesolve.array;

import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.WritableWords;
import dev.treesolve.tree.TooLargeException;
import java.util.Locale;

/** Somewhere to put a packed tree. */
public interface Space {
    Space HEAP = new Space() {
        @Override
        public void require(double bytes, String job) {
            long limit = Runtime.getRuntime().maxMemory();
            if (bytes > 0.9 * limit) {
                throw new TooLargeException(job + " needs " + describe(bytes) + " of memory, but the heap's limit is "
                        + describe((double) limit));
            }
        }

        @Override
        public WritableWords zeros(long length) {
            return HeapWords.zeros(length);
        }
    };

    /** Throws {@link TooLargeException} if so many bytes could never fit. */
    void require(double bytes, String job);

    WritableWords zeros(long length);

    /** Returns a size such as {@code 536,870,912 bytes (512.0 MiB)}. */
    static String describe(double bytes) {
        if (bytes >= 0x1p63) {
            return "more than 2^63 bytes";
        }
        int unit = Math.max(0, Math.getExponent(bytes) / 10 - 1);
        return String.format(
                Locale.ROOT,
                "%,.0f bytes (%.1f %ciB)",
                bytes,
                Math.scalb(bytes, -10 * (unit + 1)),
                "KMGTPE".charAt(unit));
    }
}
