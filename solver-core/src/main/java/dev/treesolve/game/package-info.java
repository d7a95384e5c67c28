/** Games given by their rules: what you implement. Start at {@link dev.treesolve.game.Game}. */
package dev.treesolve.game;
