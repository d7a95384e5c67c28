/**
 * The {@code .gtree} format, which stores a packed tree in the layout that it has in memory. Start at {@link
 * dev.treesolve.io.gtree.GtreeWriter}.
 */
package dev.treesolve.io.gtree;
