package dev.treesolve.proving.tree;

import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Streams a proof of either kind: its value or threshold, its strategies' moves as bits, and each strategy's length.
 *
 * <p>Threading: for one thread.
 */
final class ProofWriter {
    /** Stands for the length of a strategy that is left out. */
    private static final long ABSENT = -1;

    /** Gives a writer the bound and then the strategies, the first player's first, and returns what they show. */
    interface Content<T> {
        T writeTo(ProofWriter out) throws IOException;
    }

    private final @Nullable BodyWriter out;
    private long firstBits = ABSENT;
    private long secondBits = ABSENT;
    private long bits;
    private long word;

    private ProofWriter(@Nullable BodyWriter out) {
        this.out = out;
    }

    /**
     * Writes a whole file atomically, or with no file discards what it is given.
     *
     * @param visitsNodesOnce whether the strategies say nothing at a node that they come to again, as in version 2
     */
    static <T> T write(@Nullable Path file, FileKind kind, boolean visitsNodesOnce, Content<T> content)
            throws IOException {
        if (file == null) {
            return content.writeTo(new ProofWriter(null));
        }
        AtomicReference<@Nullable T> shown = new AtomicReference<>();
        BodyWriter.write(file, kind, visitsNodesOnce ? 2 : 1, body -> {
            ProofWriter out = new ProofWriter(body);
            shown.set(content.writeTo(out));
            out.finish();
        });
        return Objects.requireNonNull(shown.get());
    }

    void bound(Value bound) throws IOException {
        if (out != null) {
            out.value(bound);
        }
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

    private void append(long field, int width) throws IOException {
        int offset = (int) bits & 63;
        word |= field << offset;
        bits += width;
        if (offset + width >= Long.SIZE) {
            write(word);
            word = offset == 0 ? 0 : field >>> (Long.SIZE - offset);
        }
    }

    private void finish() throws IOException {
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
