/**
 * Finds the moves that secure a known value in a tree, and writes them as a proof. Start at {@link
 * dev.treesolve.proving.tree.TreeProver}, and then read {@code StrategyWriter}, which shares the work among threads.
 */
package dev.treesolve.proving.tree;
