/**
 * Connect Four. {@link dev.treesolve.games.connect4.Connect4} has the rules. A board that fits one word is searched by
 * {@code Connect4Cursor}, on the bit arithmetic of {@code Connect4Board}, and tabulated by {@code Connect4Codec}. A larger
 * one takes the slower cursor and codec that suit any game of lines.
 */
package dev.treesolve.games.connect4;
