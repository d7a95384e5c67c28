/**
 * Connect Four. Start at the rules, {@link dev.treesolve.games.connect4.Connect4}, which choose a cursor by whether
 * the board fits in one word.
 */
package dev.treesolve.games.connect4;
