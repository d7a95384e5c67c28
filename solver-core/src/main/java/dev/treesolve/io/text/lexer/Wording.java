package dev.treesolve.io.text.lexer;

import java.util.Locale;

/** Puts a file's own text and figures into messages, which stay one short line in every locale. */
public final class Wording {
    /** The advice for a text that may be in any form that we do not read. Like all advice, it is ready to append. */
    public static final String EXAMPLE =
            "; write, for example, [[3, 12], [2, 4]], or lines such as 'A: [B, 4]' and 'B = 3'";

    public static final String NO_COMMA = "; a number may hold no comma, so write 1.5 or 1000";

    private static final int EXCERPT_LENGTH = 40;

    private Wording() {}

    public static String excerpt(Object value) {
        String text = value.toString();
        if (text.codePointCount(0, text.length()) > EXCERPT_LENGTH) {
            text = text.substring(0, text.offsetByCodePoints(0, EXCERPT_LENGTH)) + "...";
        }
        return oneLine(text);
    }

    public static String quoted(CharSequence text) {
        return '"' + excerpt(text) + '"';
    }

    /** Returns what is wrong with a word's characters, if that is hard to see, or else the usual advice. */
    static String adviceFor(String word, String usual) {
        if (word.matches("[\\p{Pd}&&[^-]][\\d.].*")) {
            return "; this starts with a dash, not a minus sign";
        }
        return word.matches(".*[\uFF01-\uFF5E].*")
                ? "; this has full-width characters, so type their ASCII forms"
                : usual;
    }

    /** Spells out the characters that would break the line or not show. */
    static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        text.codePoints().forEach(c -> line.append(isVisible(c) ? Character.toString(c) : codePoint(c)));
        return line.toString();
    }

    public static String codePoint(int character) {
        return String.format(Locale.ROOT, "<U+%04X>", character);
    }

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
