package dev.treesolve.solver;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a cluster found for a tree or a game.
 *
 * <p>Threading: immutable.
 *
 * @param value the result of best play, from the first player's side
 * @param bestMove a best move at the root, unless the game is over. A game's move is given by its index
 * @param remoteness as in {@link Result#remoteness}
 * @param colours the colours of all nodes, if the algorithm was {@link Algorithm#RETROGRADE}
 * @param effort the cost, in which a cancelled piece counts as a task, and its leaves do not count
 */
public record ClusterSolution(
        Value value,
        Outcome outcome,
        Optional<Move<Integer>> bestMove,
        OptionalInt remoteness,
        Optional<ColourCounts> colours,
        Effort effort) {}
