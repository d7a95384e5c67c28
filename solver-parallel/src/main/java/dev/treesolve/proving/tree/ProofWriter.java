package dev.treesolve.proving.tree;

import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.proving.MoveBits;
import dev.treesolve.tree.Player;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Streams the strategies of a tree's proof: their moves as one run of bits, and then the length of each.
 *
 * <p>Threading: for one thread.
 */
final class ProofWriter {
    /** Stands for the length of a strategy that is left out. */
    private static final long ABSENT = -1;

    private final @Nullable BodyWriter out;
    private long firstBits = ABSENT;
    private long secondBits = ABSENT;
    private long bits;
    private long word;

    /** @param out null discards the proof */
    ProofWriter(@Nullable BodyWriter out) {
        this.out = out;
    }

    void moves(MoveBits moves) throws IOException {
        for (long done = 0; done < moves.length(); done += Long.SIZE) {
            append(moves.word(done / Long.SIZE), (int) Math.min(Long.SIZE, moves.length() - done));
        }
    }

    void endStrategy(Player player) {
        if (player == Player.FIRST) {
            firstBits = bits;
        } else {
            secondBits = bits - Math.max(0, firstBits);
        }
    }

    void finish() throws IOException {
        if (bits % Long.SIZE != 0) {
            write(word);
        }
        write(firstBits);
        write(secondBits);
    }

    private void append(long field, int width) throws IOException {
        int offset = (int) bits & 63;
        word |= field << offset;
        bits += width;
        if (offset + width >= Long.SIZE) {
            write(word);
            word = offset == 0 ? 0 : field >>> (Long.SIZE - offset);
        }
    }

    private void write(long value) throws IOException {
        if (out != null) {
            out.word(value);
        }
    }
}
