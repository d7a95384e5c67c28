package dev.treesolve.tree;

/**
 * One of the two players. Values are always from the first player's side.
 *
 * <p>Threading: immutable.
 */
public enum Player {
    /** Wants the highest value: MAX, or OR. Need not move first. */
    FIRST,
    /** Wants the lowest value: MIN, or AND. */
    SECOND;

    /** Returns the other player. */
    public Player opponent() {
        return this == FIRST ? SECOND : FIRST;
    }
}
