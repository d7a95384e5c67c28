package dev.treesolve.cli.report;

import dev.treesolve.search.game.MoveDigest;
import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which move is meant. Its index counts from 0, and is shown counted from 1.
 *
 * @param caption the label as it is printed, so that it cannot be taken for that number
 */
public record MoveName(
        int index, @Nullable String label, @Nullable String caption) {

    public MoveName(int index, @Nullable String label) {
        this(index, label, label != null && label.matches("\\d+") ? "named " + label : label);
    }

    /** A built-in game's move can say what its name stands for, such as "column 5". */
    public static MoveName of(int index, Object move) {
        String label = String.valueOf(move);
        if (!(move instanceof Formattable captioned)) {
            return new MoveName(index, label.isEmpty() ? null : label);
        }
        Formatter caption = new Formatter(Locale.ROOT);
        captioned.formatTo(caption, FormattableFlags.ALTERNATE, -1, -1);
        return new MoveName(index, label, caption.toString());
    }

    public static MoveName of(Object move, List<?> legal) {
        return of(MoveDigest.indexOf(legal, move), move);
    }

    void addAsBest(JsonObject json) {
        json.put("bestMove", index + 1).put("bestMoveLabel", label);
    }

    @Override
    public String toString() {
        String number = Integer.toString(index + 1);
        return caption == null || number.equals(label) ? number : number + " (" + Units.printable(caption) + ")";
    }
}
