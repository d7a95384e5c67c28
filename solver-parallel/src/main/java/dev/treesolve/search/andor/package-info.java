/**
 * Evaluates AND/OR structures whose leaves answer later, with no thread waiting for them. Start at {@link
 * dev.treesolve.search.andor.GoalSearch}.
 */
package dev.treesolve.search.andor;
