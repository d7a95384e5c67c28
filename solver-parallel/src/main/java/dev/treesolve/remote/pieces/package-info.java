/**
 * A search whose subtrees are solved on other machines. {@link dev.treesolve.remote.pieces.PieceSearch} keeps the top of
 * the tree, as a local search does, and sends each subtree out as a {@code Piece} with a time limit. One that is not finished
 * by then comes back with what is left of it, and is split. How pieces travel is left to a {@code Transport}, so all this is
 * tested without a cluster.
 */
package dev.treesolve.remote.pieces;
