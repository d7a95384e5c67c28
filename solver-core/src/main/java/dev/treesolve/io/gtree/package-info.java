/**
 * The {@code .gtree} format, which stores a packed tree in the layout that it has in memory, so that a large one can be
 * solved straight from its file. {@link dev.treesolve.io.gtree.GtreeWriter} and {@link dev.treesolve.io.gtree.GtreeReader}
 * list the fields in the same order, and {@code Soundness} checks that the arrays which are read make a tree.
 */
package dev.treesolve.io.gtree;
