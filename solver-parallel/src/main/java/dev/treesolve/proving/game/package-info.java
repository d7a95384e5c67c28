/**
 * Proves a game's value without unfolding it, with strategies in which each position is stored once. Start at {@link
 * dev.treesolve.proving.game.GameProver}.
 */
package dev.treesolve.proving.game;
