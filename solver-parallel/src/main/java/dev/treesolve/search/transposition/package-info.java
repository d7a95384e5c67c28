/**
 * The transposition table, in which a search remembers the positions of a game. Start at {@link
 * dev.treesolve.search.transposition.Transpositions}. {@code Segment} has the layout and the locking.
 */
package dev.treesolve.search.transposition;
