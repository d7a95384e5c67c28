package dev.treesolve.solver;

import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One step of a {@linkplain Options#withTrace traced} search. Values are from the first player's side.
 *
 * <p>Threading: immutable.
 *
 * @param path the moves from the root to the node, counted from 0
 * @param label the node's label, if it has one
 * @param alpha with {@code beta}, the window that the node was given; at a cut, what its moves have made of that window
 * @param value with {@code bound}, what the search has proven of the node. Both are null on entering it
 */
public record Step(
        Kind kind,
        List<Integer> path,
        @Nullable String label,
        Value alpha,
        Value beta,
        @Nullable Value value,
        @Nullable Bound bound) {
    /** What the search does. */
    public enum Kind {
        /** Comes to an inner node, or to a leaf that its table knows. A {@link #RETURN} follows. */
        ENTER,
        /** Reads a leaf. */
        LEAF,
        /** Skips the rest of a node's moves. */
        CUT,
        /** Leaves a node. */
        RETURN
    }

    /** How a step's value stands to the node's true value. */
    public enum Bound {
        /** It is the true value. */
        EXACT,
        /** The true value is at least so much. */
        LOWER,
        /** The true value is at most so much. */
        UPPER
    }

    /** Returns a line such as {@code cut 2.1 (E) <= 2, window [3, 2]}, in which moves count from 1. */
    @Override
    public String toString() {
        String moves = path.stream().map(move -> String.valueOf(move + 1)).collect(Collectors.joining("."));
        String relation = bound == Bound.EXACT ? " = " : bound == Bound.LOWER ? " >= " : " <= ";
        return kind.name().toLowerCase(Locale.ROOT) + " " + (path.isEmpty() ? "root" : moves)
                + (label == null ? "" : " (" + label + ")")
                + (value == null ? "" : relation + value.toDisplayString())
                + ", window [" + alpha.toDisplayString() + ", " + beta.toDisplayString() + "]";
    }
}
