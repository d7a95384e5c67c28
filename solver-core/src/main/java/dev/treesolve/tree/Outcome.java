package dev.treesolve.tree;

/**
 * Who comes out ahead. This is a node's colour: blue, grey or red.
 *
 * <p>Threading: immutable.
 */
public enum Outcome {
    /** The first player wins. */
    FIRST,
    /** Neither player wins. */
    DRAW,
    /** The second player wins. */
    SECOND;

    /** Returns who wins with a score for the first player, where 0 is a draw. */
    public static Outcome of(long score) {
        return score > 0 ? FIRST : score < 0 ? SECOND : DRAW;
    }

    /** Returns this outcome's rank in a tree without scores, which is also its value: 1, 0 or -1. */
    public int rank() {
        return switch (this) {
            case FIRST -> 1;
            case DRAW -> 0;
            case SECOND -> -1;
        };
    }
}
