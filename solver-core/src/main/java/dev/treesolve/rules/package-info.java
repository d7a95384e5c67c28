/**
 * Walks, unfolds and checks any game by its rules, without solving it. Start at {@link
 * dev.treesolve.rules.StateCursor}, which makes a cursor of immutable states. {@code GameCheck} and {@code TreeCheck}
 * hold users to their contracts.
 */
package dev.treesolve.rules;
