/**
 * Asks the library about one tree or position, and makes a report of what it says. Start at {@link
 * dev.treesolve.cli.answer.Question}.
 */
@NullMarked
package dev.treesolve.cli.answer;

import org.jspecify.annotations.NullMarked;
