/**
 * Turns what a user names, be it a file, a generator or a game, into a tree, and picks the format of a file. Start at
 * {@link dev.treesolve.io.Sources}.
 */
package dev.treesolve.io;
