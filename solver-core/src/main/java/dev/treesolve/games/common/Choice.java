package dev.treesolve.games.common;

import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;

/**
 * A move in a built-in game: a number that its rules understand, and the name that players use.
 *
 * @param noun what the format {@code %#s} puts before a name that would pass for the move's number, as in "column 5"
 */
public record Choice(int code, String name, String noun) implements Formattable {

    public Choice(int code, String name) {
        this(code, name, "");
    }

    /** Returns a move to a square such as {@code c3}. Columns and rows count from 0. */
    public static Choice square(int code, int column, int row) {
        return new Choice(code, (char) ('a' + column) + Integer.toString(row + 1));
    }

    @Override
    public void formatTo(Formatter out, int flags, int width, int precision) {
        String padded = "%" + ((flags & FormattableFlags.LEFT_JUSTIFY) == 0 ? "" : "-") + width + "s";
        out.format(width < 0 ? "%s" : padded, (flags & FormattableFlags.ALTERNATE) == 0 ? name : noun + name);
    }

    @Override
    public String toString() {
        return name;
    }
}
