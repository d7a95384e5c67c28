/**
 * Othello. {@link dev.treesolve.games.othello.Othello} has the rules, on the bit arithmetic of {@code OthelloBoard}.
 * {@code OthelloCursor} serves searches, {@code OthelloCodec} tables, and {@code OthelloText} reads positions.
 */
package dev.treesolve.games.othello;
