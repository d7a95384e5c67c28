/** Games given by their rules: what you implement, and the built-in ones. Start at {@link dev.treesolve.game.Game}. */
package dev.treesolve.game;
