package dev.treesolve.cli.report;

import dev.treesolve.solver.Move;
import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which move is meant. Its index counts from 0, and is shown counted from 1.
 *
 * @param move a game's own move. That of a built-in game can say what its label stands for, such as "column 5"
 */
public record MoveName(
        int index, @Nullable String label, @Nullable Object move) {
    public MoveName {
        label = "".equals(label) ? null : label;
    }

    public static MoveName of(int index, Object move) {
        return new MoveName(index, String.valueOf(move), move);
    }

    public static MoveName of(Move<?> move) {
        return new MoveName(move.index(), move.label(), move.move());
    }

    public static MoveName among(List<?> legal, Object move) {
        return of(Move.indexOf(legal, move), move);
    }

    /** Returns the number, and the label in a way that cannot be taken for another number. */
    @Override
    public String toString() {
        String number = Integer.toString(index + 1);
        if (label == null || label.equals(number)) {
            return number;
        }
        return number + " (" + caption(label) + ")";
    }

    private String caption(String plain) {
        if (move instanceof Formattable captioned) {
            Formatter caption = new Formatter(Locale.ROOT);
            captioned.formatTo(caption, FormattableFlags.ALTERNATE, -1, -1);
            return caption.toString();
        }
        return plain.matches("\\d+") ? "named " + plain : plain;
    }
}
