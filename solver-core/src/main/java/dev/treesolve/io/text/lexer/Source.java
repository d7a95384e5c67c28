package dev.treesolve.io.text.lexer;

import java.io.IOException;
import java.io.Reader;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor in a text that knows its line and column. */
public final class Source {
    static final int END = -1;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int BUFFER_SIZE = 1 << 13;
    private static final int LONGEST_ERROR_CELL = 20;

    /** Such as #DIV/0!, #NAME? and #N/A in any language, or the #### of a column that is too narrow. */
    private static final Pattern ERROR_CELL =
            Pattern.compile("#[¡¿]?\\p{Lu}[\\p{Lu}/0_.]+[!?]|#(\\p{Lu}/\\p{Lu}|NV)\\b|#{3,}(?=[\t,;])");

    private final Reader in;
    private final String name;
    private final boolean isPlain;
    private final char[] buffer = new char[BUFFER_SIZE];

    /** The buffer again, as far as each character fits a byte, so that eight can be taken at once. */
    private final byte[] narrow = new byte[BUFFER_SIZE];

    private final CharsetEncoder narrower = StandardCharsets.ISO_8859_1.newEncoder();
    private int narrowLimit;

    private int position;
    private int limit;
    private boolean drained;
    private long line = 1;

    /** Where the line would start in the buffer if it had no surrogate pairs. May be negative. */
    private long lineStart;

    /** @param isPlain whether a comment is one even if it reads like a spreadsheet's error */
    public Source(Reader in, String name, boolean isPlain) throws IOException {
        this.in = in;
        this.name = name;
        this.isPlain = isPlain;
        if (ahead(LONGEST_ERROR_CELL).indexOf(0) >= 0) {
            throw place().unexpected("a binary file, or UTF-16 without a byte-order mark", "text in UTF-8");
        }
    }

    /** Returns whether a text holds what the decoder makes of a byte that does not fit. */
    public static boolean hasLostAccents(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    /** Blanks include the invisible characters that come along when text is pasted or files are joined. */
    static boolean isBlank(int character) {
        return (character >= '\t' && character <= '\r')
                || (character >= 0x80
                        && (Character.isSpaceChar(character) || character == '\u200B' || character == '\uFEFF'));
    }

    /** Returns the character that lies a few ahead, or {@link #END}. */
    int peek(int ahead) throws IOException {
        return position + ahead < limit || fill(ahead) ? buffer[position + ahead] : END;
    }

    /** Returns the next eight characters as bytes, the first of them lowest, or 0 if so many are not at hand. */
    long peekWord() {
        return position + Long.BYTES <= narrowLimit ? (long) WORDS.get(narrow, position) : 0;
    }

    /** Passes characters that were peeked at, and are ASCII but not line ends. */
    void skip(int count) {
        position += count;
    }

    /** Returns and passes the next character, or {@link #END}. Every kind of line end reads as one {@code '\n'}. */
    int read() throws IOException {
        int character = peek(0);
        position += character == END ? 0 : 1;
        if (character == '\n' || character == '\r') {
            if (character == '\r' && peek(0) == '\n') {
                position++;
            }
            line++;
            lineStart = position;
            return '\n';
        }
        lineStart += Character.isLowSurrogate((char) character) ? 1 : 0;
        return character;
    }

    /** Passes blanks, and comments too if the format has them, and returns the character after them. */
    int skipBlanks(boolean hasComments) throws IOException {
        while (true) {
            int next = peek(0);
            if (next == ' ') {
                skip(1);
            } else if (hasComments && (next == '#' || (next == '/' && peek(1) == '/'))) {
                skipComment();
            } else if (isBlank(next)) {
                read();
            } else {
                return next;
            }
        }
    }

    long line() {
        return line;
    }

    long column() {
        return position - lineStart + 1;
    }

    Place place() {
        return place(line, column());
    }

    Place place(long line, long column) {
        return new Place(name, line, column);
    }

    private void skipComment() throws IOException {
        Matcher cell = ERROR_CELL.matcher(ahead(LONGEST_ERROR_CELL));
        if (!isPlain && cell.lookingAt()) {
            throw place().ambiguous("the spreadsheet's error " + cell.group(), "a value in its place", "as a comment");
        }
        int next;
        do {
            next = read();
        } while (next != '\n' && next != END);
    }

    private String ahead(int length) throws IOException {
        peek(length);
        return new String(buffer, position, Math.min(length, limit - position));
    }

    /** Reads until the character {@code ahead} is in the buffer, or returns false if the text ends sooner. */
    private boolean fill(int ahead) throws IOException {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        limit -= position;
        lineStart -= position;
        position = 0;
        while (limit <= ahead && !drained) {
            int count = in.read(buffer, limit, buffer.length - limit);
            drained = count < 0;
            limit += Math.max(count, 0);
        }
        ByteBuffer bytes = ByteBuffer.wrap(narrow);
        narrower.encode(CharBuffer.wrap(buffer, 0, limit), bytes, false);
        narrowLimit = bytes.position();
        return limit > ahead;
    }
}
