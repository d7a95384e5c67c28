/** Tic-tac-toe and the other m,n,k-games. Start at the rules, {@link dev.treesolve.games.mnk.Mnk}. */
package dev.treesolve.games.mnk;
