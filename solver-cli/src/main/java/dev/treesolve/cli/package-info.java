/** The {@code treesolve} command. It parses and prints; the libraries do the work. */
@NullMarked
package dev.treesolve.cli;

import org.jspecify.annotations.NullMarked;
