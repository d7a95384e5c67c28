/**
 * The loops that search a {@link dev.treesolve.tree.Tree}. Start at {@link dev.treesolve.search.tree.TreeProblem}, which
 * picks them, and then read {@code AlphaBeta}. {@code Negascout} is the same with the short cuts of {@code auto}, and {@code
 * FullWalk} prunes nothing.
 *
 * <p>Those three keep frames, so that they can be shared and cancelled. Near the leaves they hand over to quicker code: a {@code
 * Finisher} on a uniform tree, and a {@code NullWindowSearch} on any other.
 */
package dev.treesolve.search.tree;
