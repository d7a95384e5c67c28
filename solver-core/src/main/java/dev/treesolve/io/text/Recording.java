package dev.treesolve.io.text;

import dev.treesolve.io.text.notation.Separators;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** Keeps the start of a text, which may come from a pipe, so that a second parser can try it. */
final class Recording extends Reader {
    /** Enough for the values of a million leaves, which a map may list before the first node that shows its form. */
    private static final int PATIENCE = 32 << 20;

    /** Leaves a parser room to finish its token once it has been told that the recording is full. */
    private static final int MOST_KEPT = PATIENCE + (1 << 20);

    private final Reader in;
    private final List<String> blocks = new ArrayList<>();
    private int block;
    private int offset;
    private int room = MOST_KEPT;
    private boolean hasGap;
    private final StringBuilder head = new StringBuilder();

    /** A terminal that is asked again after its end waits for more. */
    private boolean ended;

    Recording(Reader in) {
        this.in = in;
    }

    /** Keeps nothing that is read from now on. */
    void stop() {
        room = 0;
    }

    boolean isFull() {
        return room < MOST_KEPT - PATIENCE;
    }

    /** Starts again, or returns false if some of what has been read was not kept. */
    boolean rewind() {
        block = 0;
        offset = 0;
        return !hasGap;
    }

    /** Returns the start of the text, as far as it has been read. */
    String head() {
        return head.toString();
    }

    @Override
    public int read(char[] target, int start, int length) throws IOException {
        if (block < blocks.size()) {
            String kept = blocks.get(block);
            int count = Math.min(length, kept.length() - offset);
            kept.getChars(offset, offset + count, target, start);
            offset = (offset + count) % kept.length();
            block += offset == 0 ? 1 : 0;
            return count;
        }
        int count = ended ? -1 : in.read(target, start, length);
        ended = count < 0;
        head.append(target, start, Math.min(Math.max(count, 0), Separators.CHARACTERS - head.length()));
        hasGap |= count > room;
        if (hasGap) {
            blocks.clear();
        } else if (count > 0) {
            blocks.add(new String(target, start, count));
            block++;
            room -= count;
        }
        return count;
    }

    /** The stream is its owner's to close. */
    @Override
    public void close() {}
}
