package dev.treesolve.cli.answer;

import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Result;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * What a solve found, whether by search, on a cluster or by backward induction.
 *
 * @param outcome who wins, unless the game is general-sum
 * @param payoffs each player's, in a {@link GeneralGame}
 * @param moves finds every move's value
 * @param line finds a line of best play
 */
public record Finding(
        Value value,
        Optional<Outcome> outcome,
        List<Value> payoffs,
        Optional<? extends Move<?>> best,
        OptionalInt remoteness,
        Optional<ColourCounts> colours,
        Effort effort,
        Function<Options, List<? extends Move<?>>> moves,
        Function<Options, List<? extends Move<?>>> line) {

    static Finding of(Result<?> result) {
        return new Finding(
                result.value(),
                Optional.of(result.outcome()),
                List.of(),
                result.best(),
                result.remoteness(),
                result.colours(),
                result.effort(),
                result::moves,
                result::bestLine);
    }

    /** A cluster finds no other moves, and no line. */
    public static Finding of(ClusterSolution solution) {
        return new Finding(
                solution.value(),
                Optional.of(solution.outcome()),
                List.of(),
                solution.bestMove(),
                solution.remoteness(),
                solution.colours(),
                solution.effort(),
                options -> List.of(),
                options -> List.of());
    }
}
