/**
 * What Connect Four and the m,n,k-games share: stones on a grid, where the first to fill a line wins. {@link
 * dev.treesolve.games.lines.LineGame} has the rules, {@code LineCursor} searches by the {@code Prospects} of each player,
 * which are the lines that they can still fill, and {@code LineCodec} numbers the positions for a table.
 */
package dev.treesolve.games.lines;
