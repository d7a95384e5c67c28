package dev.treesolve.strategy;

import dev.treesolve.file.BodyWriter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Streams strategies' moves as bits, or just counts them if there is no file.
 *
 * <p>Threading: for one thread.
 */
final class ProofWriter {
    private final @Nullable BodyWriter out;
    private long bits;
    private long word;

    ProofWriter(@Nullable BodyWriter out) {
        this.out = out;
    }

    long bits() {
        return bits;
    }

    void move(int move, int choices) throws IOException {
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(choices - 1);
        int offset = (int) bits & 63;
        word |= (long) move << offset;
        bits += width;
        if (offset + width >= Long.SIZE) {
            write(word);
            word = (long) move >>> (Long.SIZE - offset);
        }
    }

    /** Ends the moves, and adds each strategy's length. */
    void finish(long firstBits, long secondBits) throws IOException {
        if (bits % Long.SIZE != 0) {
            write(word);
        }
        write(firstBits);
        write(secondBits);
    }

    private void write(long value) throws IOException {
        if (out != null) {
            out.word(value);
        }
    }
}
