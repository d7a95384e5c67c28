package dev.treesolve.cli;

import dev.treesolve.tree.InvalidInputException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The lines of a list of positions that are neither blank nor comments, and where each stands. */
final class Lines implements Closeable {
    /** Far above any position and its scores, and yet a file that is not text is soon refused. */
    private static final int MAX_LENGTH = 1 << 16;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader reader;
    private final String name;
    private long number;
    private boolean afterReturn;

    Lines(InputStream stream, String name) throws IOException {
        InputStream in = new BufferedInputStream(stream);
        in.mark(1);
        // Neither of the bytes that start a UTF-16 byte-order mark occurs in UTF-8.
        boolean isUtf16 = in.read() >= 0xFE;
        in.reset();
        this.reader = new BufferedReader(
                new InputStreamReader(in, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8));
        this.name = name;
    }

    /** Returns null at the end. */
    @Nullable
    String next() throws IOException {
        for (String line = readLine(); line != null; line = readLine()) {
            String text = line.replace('\u00A0', ' ').strip();
            if (!text.isEmpty() && !text.startsWith("#") && !text.startsWith("%")) {
                return text;
            }
        }
        return null;
    }

    String place() {
        return name + ": line " + number;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private @Nullable String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        number++;
        for (int unit = reader.read(); unit >= 0; unit = reader.read()) {
            boolean endsReturn = afterReturn && unit == '\n';
            afterReturn = unit == '\r';
            if (unit == 0 || line.length() == MAX_LENGTH) {
                throw new InvalidInputException(place() + ": expected text with a position a line, found "
                        + (unit == 0
                                ? "binary data, or UTF-16 without a byte-order mark"
                                : "a line of over " + MAX_LENGTH + " characters"));
            }
            if (afterReturn || (unit == '\n' && !endsReturn)) {
                return line.toString();
            }
            if (!endsReturn && unit != BYTE_ORDER_MARK) {
                line.append((char) unit);
            }
        }
        return line.isEmpty() ? null : line.toString();
    }
}
