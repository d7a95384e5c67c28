/**
 * The search primitive for a cluster: the same open tree, whose assignments are shipped elsewhere. Start at {@link
 * dev.treesolve.remote.pieces.PieceSearch}. How they travel is left to a {@link dev.treesolve.remote.pieces.Transport}.
 */
package dev.treesolve.remote.pieces;
