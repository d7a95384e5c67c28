package dev.treesolve.draw;

import java.text.Bidi;
import java.util.Locale;

/** Makes any string fit to show, and keeps it from being read as markup. */
final class Text {
    private static final int REPLACEMENT = 0xFFFD;
    private static final char FIRST_STRONG_ISOLATE = 0x2068;
    private static final char POP_ISOLATE = 0x2069;
    private static final int FIRST_WIDE_CHARACTER = 0x1100;

    /** The width of a character in the pictures' monospaced font, in pixels. */
    private static final double COLUMN = 7.3;

    private Text() {}

    /** Returns one line of at most {@code limit} characters, all of which XML allows. */
    static String clean(String text, int limit) {
        int[] points = text.codePoints().limit(limit + 1L).map(Text::harmless).toArray();
        return points.length <= limit ? new String(points, 0, points.length) : new String(points, 0, limit - 1) + "…";
    }

    /** Keeps right-to-left text from reordering the sentence around it. */
    static String isolated(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                ? FIRST_STRONG_ISOLATE + text + POP_ISOLATE
                : text;
    }

    /** Escapes clean text for an element or a double-quoted attribute of SVG or HTML. */
    static String xml(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Escapes clean text for a quoted string of DOT, in which Graphviz also expands entities. */
    static String dot(String text) {
        return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    }

    /** Returns the pixels to leave for a line. No font is at hand, so this errs on the wide side. */
    static int width(String text) {
        int columns = text.codePoints()
                .map(point -> point < FIRST_WIDE_CHARACTER || "…≈≤≥∞".indexOf(point) >= 0 ? 1 : 2)
                .sum();
        return (int) Math.ceil(COLUMN * columns);
    }

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String count(long count, String one, String many) {
        return count(count) + " " + (count == 1 ? one : many);
    }

    private static int harmless(int point) {
        if (Character.isWhitespace(point)) {
            return ' ';
        }
        boolean steersDirection = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
        boolean noCharacter = Character.getType(point) == Character.SURROGATE || point == 0xFFFE || point == 0xFFFF;
        return Character.isISOControl(point) || steersDirection || noCharacter ? REPLACEMENT : point;
    }
}
