/** The chess ending of king and rook against king. Start at {@link dev.treesolve.games.krk.Krk}. */
package dev.treesolve.games.krk;
