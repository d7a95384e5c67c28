package dev.treesolve.io.text.lexer;

import java.io.IOException;

/** Reads quoted strings, by the rules of the notation or by those of .efg files. */
final class StringScanner {
    private static final String CURLY_DOUBLE_QUOTES = "\u201C\u201D\u201E";
    private static final String CURLY_SINGLE_QUOTES = "\u2018\u2019\u201A";

    private final Source source;
    private final StringBuilder text = new StringBuilder();

    StringScanner(Source source) {
        this.source = source;
    }

    static boolean isQuote(int character) {
        return !closers(character).isEmpty();
    }

    /** The notation's strings stay on one line, and have JSON's escapes. In .efg, a backslash is special only before a quote. */
    String read(boolean isEfg) throws IOException {
        Place start = source.place();
        String closers = closers(source.read());
        text.setLength(0);
        for (int c = source.read(); closers.indexOf(c) < 0; c = source.read()) {
            if (c == Source.END || (c == '\n' && !isEfg)) {
                throw start.unexpected(
                        "a string that is never closed", "a closing quote" + (isEfg ? "" : " on the same line"));
            }
            boolean isEscape = c == '\\' && (!isEfg || source.peek(0) == '"');
            if (text.append((char) (isEscape ? readEscape() : c)).length() > Limits.LABEL_LENGTH) {
                throw start.pastLimit(
                        "a longer string", Limits.LABEL_LENGTH, "characters; is a closing quote missing?");
            }
        }
        return text.toString();
    }

    /** Word processors and languages disagree on which curly quote opens, so any of the same kind closes. */
    private static String closers(int opener) {
        return switch (opener) {
            case '"' -> "\"";
            case '\'' -> "'";
            case '\u201C', '\u201D', '\u201E' -> CURLY_DOUBLE_QUOTES;
            case '\u2018', '\u2019', '\u201A' -> CURLY_SINGLE_QUOTES;
            default -> "";
        };
    }

    private int readEscape() throws IOException {
        Place backslash = source.place(source.line(), source.column() - 1);
        int letter = source.read();
        return switch (letter) {
            case '"', '\'', '\\', '/' -> letter;
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'u' -> readCodeUnit(backslash);
            default ->
                throw backslash.unexpected("an unknown escape", "one of JSON's, or \\'; a backslash is written \\\\");
        };
    }

    private int readCodeUnit(Place backslash) throws IOException {
        int unit = 0;
        for (int i = 0; i < 4; i++) {
            int digit = Character.digit(source.read(), 16);
            if (digit < 0) {
                throw backslash.unexpected("an incomplete escape", "four hexadecimal digits after \\u");
            }
            unit = 16 * unit + digit;
        }
        return unit;
    }
}
