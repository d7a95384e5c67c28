package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Wording;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Refuses a decimal comma or a group of thousands, which the grammar has split into two leaves.
 *
 * <pre>
 * [2,5, 1]  (1,5 2,5)  [1 500, 7]    a narrow gap between digits beside a wider one: refused
 * [1,000]  B = 1,5  B: 1 500         a leading zero after the gap, or all that a name is given: refused
 * [1,5]  (1 500 7)                   nothing to compare with
 * [1,5,2]  [1,-5]  [1.5,2]           a tight comma that must be a separator, which clears the text's other commas
 * </pre>
 */
public final class Separators {
    /** How much of a text's start is judged. Nobody types more, and a program writes all of its numbers in one way. */
    public static final int CHARACTERS = 1 << 16;

    /** Only the first group, a comment, and the last alternative, a blank of any width, are not strings. */
    private static final Pattern MASKED = anyOf(
            "(#|//).*",
            "\"(?:[^\"\\\\\n]|\\\\.)*+\"?",
            "'(?:[^'\\\\\n]|\\\\.)*+'?",
            "[“”„][^“”„\n]*+.?|[‘’‚][^‘’‚\n]*+.?",
            "[\\p{Zs}&&[^ ]]");

    /** One number, if commas may stand inside numbers: 1,250,500 or 1.000,5 or 2,5. */
    private static final String NUMBER = "(?<![\\w.,/])[-+−]?"
            + "(?:\\d\\d?(?:,\\d{3})++(?:\\.\\d++)?|\\d{1,3}(?:\\.\\d{3})++,\\d++|\\d++,\\d++)(?![\\w./:]|,\\S)";

    private static final String NAMED_LINE = "^\\h*+[^\\d\\s\\[({=:,-][^\\s=:,]*+\\h*+[=:]?\\h*+";
    private static final String GROUPS = "(?: \\d{3})++(?:\\.\\d++)?";
    private static final String ITEM = "[^\\s\\])}]";

    /** What programs write without blanks has none of these, and is spared the slower patterns. */
    private static final Pattern ANY_SIGN = anyOf("[\\s\\h;=]|,0\\d");

    private static final Pattern ANY_NUMBER = anyOf(NUMBER);
    private static final Pattern TIGHT_COMMA = anyOf(ITEM + "," + ITEM);

    private static final Pattern DOUBTED_COMMA = anyOf(
            "(?:[^\\s\\[({:]\\s++|;)(" + NUMBER + ")", // [1, 2,5]
            "(" + NUMBER + ")(?:,\\s|[\\h;])\\s*+" + ITEM, // [2,5, 1]
            "(?:^|[\\[(])(" + NUMBER + ")\\R\\s*+" + ITEM, // the top of a column
            "((?<![\\w.,])(?:0|[1-9]\\d*+),0\\d)"); // [1,05]

    private static final Pattern ONE_NUMBER = anyOf(
            "((?<![\\w.])[1-9]\\d{0,2}[, ]0\\d\\d\\b)", // [1,000]
            NAMED_LINE + "(" + NUMBER + "|-?\\d\\d?" + GROUPS + ")\\h*+;?$", // B: 1,5
            "(?:[,;=]|[^\\s:(\\[]\t)\\h*+(-?\\d{1,3}" + GROUPS + ") *+(?:[,;\t\\])}]|$)", // [7, 12 500]
            "((?<![\\w.])\\d{1,3} \\d{3})(?:,|;\\h*+-?\\d)"); // [12 500, 7]

    private Separators() {}

    /** Judges the start of a text that has been read without a fault. */
    public static void check(String head, String name) {
        if (!ANY_SIGN.matcher(head.strip()).find()) {
            return;
        }
        // Masking keeps every character in its place.
        String text = MASKED.matcher(head).replaceAll(found -> {
            boolean isBlank = found.group(1) != null || found.group().length() == 1;
            return (isBlank ? " " : "_").repeat(found.group().length());
        });
        refuseAny(ONE_NUMBER.matcher(text), head, name);
        if (!TIGHT_COMMA.matcher(ANY_NUMBER.matcher(text).replaceAll("0")).find()) {
            refuseAny(DOUBTED_COMMA.matcher(text), head, name);
        }
    }

    private static Pattern anyOf(String... alternatives) {
        return Pattern.compile(String.join("|", alternatives), Pattern.MULTILINE);
    }

    /** @param digits a matcher each of whose alternatives has one group */
    private static void refuseAny(Matcher digits, String head, String name) {
        if (!digits.find()) {
            return;
        }
        int group = IntStream.rangeClosed(1, digits.groupCount())
                .filter(each -> digits.start(each) >= 0)
                .sum();
        String[] lines = head.substring(0, digits.start(group)).split("\r\n?|\n", -1);
        throw new Place(name, lines.length, lines[lines.length - 1].codePoints().count() + 1)
                .ambiguous(
                        "'" + Wording.excerpt(digits.group(group))
                                + "', which may have a decimal comma or grouped thousands",
                        "one number such as 2.5 or 1000, or a list such as [2, 5]",
                        "as separate leaves");
    }
}
