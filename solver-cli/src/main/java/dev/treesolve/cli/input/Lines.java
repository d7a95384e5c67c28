package dev.treesolve.cli.input;

import dev.treesolve.cli.report.Units;
import dev.treesolve.tree.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a list, and where each stands. It never waits for more input than the line that it returns.
 *
 * <p>A batch gives every line, even one that cannot be read, and only a line feed ends one, as its sender counts them. Any
 * other list skips blank lines and comments, and ends with an exception at a line that cannot be read.
 */
public final class Lines implements Closeable {
    /** Far above any position and its scores, and yet a file that is not text is soon refused. */
    private static final int MAX_POSITION_LENGTH = 1 << 16;

    /** A line is held several times over while it is read, and a heap that filled then would end the whole list. */
    private static final long MAX_TREE_LENGTH =
            Math.min(1 << 24, Runtime.getRuntime().maxMemory() / 12);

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
    }

    private final InputStream source;
    private final Reader reader;
    private final String name;
    public final boolean isBatch;
    private final long mostLength;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private long number;
    private int lastEnd;

    Lines(InputStream source, Reader reader, String name, boolean isBatch) {
        this.source = source;
        this.reader = reader;
        this.name = name;
        this.isBatch = isBatch;
        this.mostLength = isBatch ? MAX_TREE_LENGTH : MAX_POSITION_LENGTH;
    }

    /** Returns the lines that are yet to be read. */
    public Stream<Line> stream() {
        return Stream.generate(() -> Uncheck.get(this::readLine))
                .takeWhile(Objects::nonNull)
                .filter(line -> isBatch || !line.isBlankOrComment());
    }

    /** Closing the reader would wait for a thread that is still reading a silent pipe. */
    @Override
    public void close() throws IOException {
        source.close();
    }

    /** Unlike {@code BufferedReader.readLine}, this keeps no more of an endless line than the limit. */
    private @Nullable Line readLine() throws IOException {
        int next = read();
        if (lastEnd == '\r' && next == '\n') {
            next = read();
        }
        if (next < 0) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (; next >= 0 && next != '\n' && (isBatch || (next != '\r' && text.length() <= mostLength)); next = read()) {
            if (text.length() <= mostLength) {
                text.append((char) next);
            }
        }
        lastEnd = next;
        Line line = toLine(text);
        if (line.fault != null && !isBatch) {
            throw new InvalidInputException(line.place() + ": " + line.fault);
        }
        return line;
    }

    private Line toLine(StringBuilder text) {
        int end = text.indexOf("\r") < 0 ? text.length() : text.indexOf("\r");
        String found;
        if (text.indexOf("\0") >= 0) {
            found = "binary data, or UTF-16, which is read only from a file with a byte-order mark";
        } else if (text.length() > mostLength) {
            found = "a line of over " + Units.count(mostLength) + " characters"
                    + (isBatch && mostLength < 1 << 24 ? ", which is too long for this heap" : "");
        } else if (!text.substring(end).isBlank()) {
            found = "a carriage return without a line feed";
        } else {
            return new Line(text.substring(0, end), name, ++number, null, position >= limit);
        }
        return new Line("", name, ++number, "expected lines of text, found " + found, position >= limit);
    }

    private int read() throws IOException {
        if (position == limit) {
            position = 0;
            limit = reader.read(buffer);
        }
        return limit < 0 ? -1 : buffer[position++];
    }
}
