/**
 * Tic-tac-toe and the other m,n,k-games. {@link dev.treesolve.games.mnk.Mnk} has the rules and the notation, and {@code
 * MnkCursor} searches only the moves that {@code Tactics} cannot rule out.
 */
package dev.treesolve.games.mnk;
