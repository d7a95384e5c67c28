/**
 * The loops that search a game from its rules. Start at {@link dev.treesolve.search.game.GameProblem}, and then read
 * {@code GameLoop}. {@code Experience} decides the order of moves, and {@code Supervisor} cuts into the passes.
 */
package dev.treesolve.search.game;
