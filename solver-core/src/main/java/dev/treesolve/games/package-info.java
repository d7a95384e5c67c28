/**
 * The games that a spec can name. {@link dev.treesolve.games.BuiltInGames} lists them, and each has a package below
 * this one, with its plain rules, a cursor for speed and a codec for tables. Nim is the shortest to read.
 */
package dev.treesolve.games;
