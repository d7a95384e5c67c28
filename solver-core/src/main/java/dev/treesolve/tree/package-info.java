/** The read-only view of a game tree, and the values that its leaves hold. */
package dev.treesolve.tree;
