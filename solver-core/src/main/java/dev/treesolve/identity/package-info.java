/**
 * Knows whether a checkpoint or a table was made for the tree or game that is now at hand. Start at {@link
 * dev.treesolve.identity.Identity}.
 */
package dev.treesolve.identity;
