/**
 * The tree notation: brackets, JSON, and any mixture of them. Start at {@link
 * dev.treesolve.io.text.notation.NotationParser} for reading, and at {@code NotationWriter} for writing. {@code
 * AdjacencyParser} reads nodes that name their children, and {@code Doubts} refuses a text that has a second
 * sensible reading.
 */
package dev.treesolve.io.text.notation;
