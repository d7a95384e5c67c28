package dev.treesolve.proving;

import dev.treesolve.io.binary.BodyWriter;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A run of a strategy's moves as a proof stores them: from the lowest bit up, each in as few bits as its node's moves
 * need.
 *
 * <p>Threading: for one thread at a time.
 */
public final class MoveBits {
    /** The bits that have not been written. */
    private long[] words = new long[2];

    private long length;
    private long wordsWritten;

    public void add(int move, int choices) {
        append(move, Integer.SIZE - Integer.numberOfLeadingZeros(choices - 1));
    }

    public void add(MoveBits more) {
        for (long done = 0; done < more.length; done += Long.SIZE) {
            append(more.words[(int) (done / Long.SIZE)], (int) Math.min(Long.SIZE, more.length - done));
        }
    }

    public void append(long field, int width) {
        int index = wholeWords();
        if (index + 1 == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        int offset = (int) (length % Long.SIZE);
        words[index] |= field << offset;
        words[index + 1] = offset == 0 ? 0 : field >>> (Long.SIZE - offset);
        length += width;
    }

    /** Returns the number of bits, written or not. */
    public long length() {
        return length;
    }

    /** Passes on the whole words, or with null discards them, and keeps only the bits that are left over. */
    public void flush(@Nullable BodyWriter out) throws IOException {
        int count = wholeWords();
        if (out != null) {
            out.words(words, count);
        }
        words[0] = words[count];
        wordsWritten += count;
    }

    /** Fills the last word with zeros, and passes on all that is left. */
    public void finish(BodyWriter out) throws IOException {
        append(0, Math.floorMod(-length, Long.SIZE));
        flush(out);
    }

    private int wholeWords() {
        return (int) (length / Long.SIZE - wordsWritten);
    }
}
