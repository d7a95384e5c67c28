package dev.treesolve.solver;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A way to solve a tree. All give the same value.
 *
 * <p>Threading: immutable.
 */
public enum Algorithm {
    /** Whatever is fastest for the tree: search near the root, and whole blocks near the leaves. */
    AUTO,
    /** Colours every node from the leaves up, and counts the colours. Names the first best move. */
    RETROGRADE,
    /** Tries moves in random order and stops at one that decides. Always right; only its cost is random. */
    RANDOMIZED,
    /** Tries moves from left to right, skipping those that cannot matter. Names the first best move. */
    ALPHA_BETA,
    /** Alpha-beta that tests each move after the first with a null window. For trees only. */
    NEGASCOUT,
    /** MTD(f): null windows alone, which close in from 0 and share a table. For trees only. */
    MTDF;

    /**
     * Returns the algorithm whose {@link #toString()} is {@code name}.
     *
     * @throws InvalidInputException if there is none; the message suggests the nearest
     */
    public static Algorithm named(String name) {
        List<String> names = Arrays.stream(values()).map(Algorithm::toString).toList();
        if (!names.contains(name)) {
            throw new InvalidInputException(NearestName.complaint("algorithm", name, names));
        }
        return values()[names.indexOf(name)];
    }

    /** Returns the name that the command line uses, such as {@code alpha-beta}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
