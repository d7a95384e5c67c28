/** Nim. Start at the rules, {@link dev.treesolve.games.nim.Nim}. */
package dev.treesolve.games.nim;
