package dev.treesolve.cli.input;

import dev.treesolve.cli.report.Units;
import dev.treesolve.tree.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a list, and where each stands. It never waits for more input than the line that it returns. */
public final class Lines implements Iterator<Lines.Line>, Closeable {
    /** Far above any position and its scores, and yet a file that is not text is soon refused. */
    private static final int MAX_POSITION_LENGTH = 1 << 16;

    /** A line is held several times over while it is read, and a heap that filled then would end the whole list. */
    private static final int MAX_TREE_LENGTH =
            (int) Math.min(1 << 24, Runtime.getRuntime().maxMemory() / 12);

    /** A blank line, a spreadsheet's empty row, or a comment. A spreadsheet's error, such as {@code #NUM!}, is no comment. */
    private static final Pattern NO_CONTENT =
            Pattern.compile("(?s)[\\s,;\"]*+|(?!#(N/A|[A-Z/0]++[!?])([\\s,;]|$))[#%].*");

    /**
     * A line, whose number counts from 1.
     *
     * @param raw its text, with the blanks around it
     * @param fault why it could not be read, if it could not
     * @param isLatest whether no more input had come when it was read, so that its sender may be waiting for an answer
     */
    public record Line(
            String raw, String file, long number, @Nullable String fault, boolean isLatest) {
        public String place() {
            return file + ": line " + number;
        }

        /** Mends a message from a reader, which takes this line for a whole file, and so counts it as line 1. */
        public String placed(String message) {
            return message.startsWith(place())
                    ? message.replace(place() + ":1:", place() + ", column ")
                    : place() + ": " + message;
        }

        /** Returns the text without the blanks around it. */
        public String text() {
            return raw.replace('\u00A0', ' ').replace("\uFEFF", "").strip();
        }

        public boolean isBlankOrComment() {
            return NO_CONTENT.matcher(text()).matches();
        }

        byte[] bytes() {
            return raw.getBytes(StandardCharsets.UTF_8);
        }
    }

    private final InputStream stream;
    private final Reader reader;
    private final String name;
    private final boolean isBatch;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private long number;
    private boolean afterReturn;
    private @Nullable Line ahead;

    /**
     * @param isBatch whether every line is given, even one that cannot be read, and only a line feed ends one, as its sender
     *     counts them. If not, blank lines and comments are skipped, and a line that cannot be read ends the list with an
     *     exception
     */
    Lines(InputStream stream, Reader reader, String name, boolean isBatch) {
        this.stream = stream;
        this.reader = reader;
        this.name = name;
        this.isBatch = isBatch;
    }

    @Override
    public boolean hasNext() {
        try {
            while (ahead == null && fill()) {
                Line line = readLine();
                ahead = isBatch || !line.isBlankOrComment() ? line : null;
            }
            return ahead != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Line next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Line line = Objects.requireNonNull(ahead);
        ahead = null;
        return line;
    }

    /** Closing the reader would wait for a thread that is still reading a silent pipe. */
    @Override
    public void close() throws IOException {
        stream.close();
    }

    /** Returns whether a character is at hand, after the second half of a Windows line end. */
    private boolean fill() throws IOException {
        while (limit >= 0) {
            if (position == limit) {
                position = 0;
                limit = reader.read(buffer);
            } else if (afterReturn) {
                afterReturn = false;
                position += buffer[position] == '\n' ? 1 : 0;
            } else {
                return true;
            }
        }
        return false;
    }

    private Line readLine() throws IOException {
        int mostLength = isBatch ? MAX_TREE_LENGTH : MAX_POSITION_LENGTH;
        StringBuilder text = new StringBuilder(0);
        String fault = null;
        char otherEnd = isBatch ? '\n' : '\r';
        number++;
        for (boolean ended = false; !ended && fill(); ) {
            int end = position;
            while (end < limit && buffer[end] != '\n' && buffer[end] != otherEnd && buffer[end] != 0) {
                end++;
            }
            if (end < limit && buffer[end] == 0) {
                fault = refuse("binary data, or UTF-16, which is read only from a file with a byte-order mark");
            } else if (text.length() + end - position > mostLength) {
                fault = refuse("a line of over " + Units.count(mostLength) + " characters"
                        + (isBatch && mostLength < 1 << 24 ? ", which is too long for this heap" : ""));
            } else if (fault == null) {
                text.append(new String(buffer, position, end - position));
            }
            ended = end < limit && buffer[end] != 0;
            afterReturn = ended && buffer[end] == '\r';
            position = Math.min(limit, end + 1);
        }
        int firstReturn = text.indexOf("\r");
        if (firstReturn >= 0 && fault == null) {
            fault = text.substring(firstReturn).isBlank() ? null : refuse("a carriage return without a line feed");
            text.setLength(firstReturn);
        }
        return new Line(
                fault == null ? text.toString() : "", name, number, fault, limit - position <= (afterReturn ? 1 : 0));
    }

    private String refuse(String found) {
        String fault = "expected lines of text, found " + found;
        if (!isBatch) {
            throw new InvalidInputException(name + ": line " + number + ": " + fault);
        }
        return fault;
    }
}
