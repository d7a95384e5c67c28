/**
 * The loops that search a {@link dev.treesolve.tree.Tree}. Start at {@link dev.treesolve.search.tree.TreeProblem}, which
 * picks them, and then read {@code AlphaBeta}. {@code Negascout} is the same with the short cuts of {@code auto}.
 */
package dev.treesolve.search.tree;
