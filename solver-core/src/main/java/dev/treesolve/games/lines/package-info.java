/**
 * What Connect Four and the m,n,k-games share: stones on a grid, where the first to fill a line wins. Start at {@link
 * dev.treesolve.games.lines.LineGame}.
 */
package dev.treesolve.games.lines;
