/**
 * Retrograde analysis of trees: finds every node's value, its <em>colour</em>, from the leaves up and a word of nodes at a
 * time. Games, whose positions form a graph, are the job of {@code dev.treesolve.retrograde.table}.
 *
 * <p>Start at {@link Colours}, which keeps the colour of every node. {@link Tiles} colours a subtree in bounded memory, for
 * a solve that wants only the root's. Each has one class for uniform trees and one for level-order trees. Their inner loops
 * <em>fold</em> siblings into their parent: {@link RunFold} for uniform trees, and {@link SiblingFold} for the others.
 */
package dev.treesolve.retrograde;
