/**
 * The {@code .efg} format of Gambit. Start at {@link dev.treesolve.io.efg.EfgParser}, whose nodes an {@code EfgGame} packs as
 * a tree. If the game is more than a tree can hold, {@code GeneralGames} makes a general game of that at the end.
 */
package dev.treesolve.io.efg;
