/**
 * Trees and general games as text. Start at {@link dev.treesolve.io.text.TextFormats}, which tells the formats apart by
 * their content. Each has a package below this one, and {@code text} holds what they share.
 */
package dev.treesolve.io.text;
