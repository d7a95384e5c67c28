/** Othello. Start at the rules, {@link dev.treesolve.games.othello.Othello}. */
package dev.treesolve.games.othello;
