package dev.treesolve.solver;

import dev.treesolve.tree.Value;
import java.util.OptionalInt;

/**
 * A move in a game, and its exact worth.
 *
 * <p>Threading: immutable, if its move is.
 *
 * @param move the move
 * @param value the result of best play after it, from the first player's side
 * @param remoteness the plies from the position that it leads to until the end, where that is known
 * @param <M> the game's type of move
 */
public record GameMove<M>(M move, Value value, OptionalInt remoteness) {}
