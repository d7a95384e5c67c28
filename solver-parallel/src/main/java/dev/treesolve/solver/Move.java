package dev.treesolve.solver;

import dev.treesolve.tree.Value;
import org.jspecify.annotations.Nullable;

/**
 * A move, and the exact value of the node that it leads to.
 *
 * <p>Threading: immutable.
 *
 * @param index its place among its node's moves, counted from 0
 * @param label its label, or null if it has none
 * @param value the result of best play after it, from the first player's side
 */
public record Move(int index, @Nullable String label, Value value) {}
