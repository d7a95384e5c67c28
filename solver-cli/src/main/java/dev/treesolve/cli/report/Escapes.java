package dev.treesolve.cli.report;

import java.util.HexFormat;

/**
 * Spells out the characters in a user's text that would steer a terminal, reorder a line or hide in it. The spelling is JSON's,
 * so a JSON string still reads back as it was.
 */
public final class Escapes {
    private static final char ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final char ZERO_WIDTH_JOINER = 0x200D;

    private Escapes() {}

    /** Returns a text that may keep its line ends and tabs. */
    public static String text(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (isHarmless(character)) {
                safe.append(character);
            } else {
                safe.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(character));
            }
        }
        return safe.toString();
    }

    /** Returns a text as one line, in which control characters are blanks. */
    public static String line(String text) {
        StringBuilder line = new StringBuilder(text.length());
        text.chars().forEach(unit -> line.append(Character.isISOControl(unit) ? ' ' : (char) unit));
        return text(line.toString());
    }

    /** Persian and emoji need the joiners. */
    private static boolean isHarmless(char character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL -> character == '\n' || character == '\r' || character == '\t';
            case Character.FORMAT -> character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER;
            case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
