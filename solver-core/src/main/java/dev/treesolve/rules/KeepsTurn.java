package dev.treesolve.rules;

import dev.treesolve.game.Cursor;

/**
 * A cursor of ours whose {@link Cursor#mover} may be asked even when the game is over. The mover is part of a key, so
 * only such a cursor's positions can be looked up before their moves are found.
 */
public interface KeepsTurn {}
