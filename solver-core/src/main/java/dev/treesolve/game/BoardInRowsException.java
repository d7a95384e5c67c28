package dev.treesolve.game;

import dev.treesolve.tree.InvalidInputException;

/**
 * A line of a list is one row of a drawn board. The rest of the list is then no list of positions either, even where a row
 * such as {@code 1212122} is a legal one.
 */
public final class BoardInRowsException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    /** Takes an example of how the game's positions are written. */
    public BoardInRowsException(String position) {
        super("this is one row of a board, but a list has a whole position on each line, such as " + position);
    }
}
