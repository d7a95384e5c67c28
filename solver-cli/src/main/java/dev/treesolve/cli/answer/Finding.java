package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Result;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a solve found, on this machine or on a cluster.
 *
 * @param outcome who wins, unless the game is general-sum
 * @param payoffs each player's, in a general game
 */
public record Finding(
        Value value,
        Optional<Outcome> outcome,
        List<Value> payoffs,
        Optional<? extends Move<?>> best,
        OptionalInt remoteness,
        Optional<ColourCounts> colours,
        Effort effort) {
    static Finding of(Subject subject, Result<?> result) {
        Optional<Outcome> outcome = subject.general()
                .map(game -> game.outcomeOf(result.payoffs()))
                .orElseGet(() -> Optional.of(result.outcome()));
        return new Finding(
                result.value(),
                outcome,
                result.payoffs(),
                result.best(),
                result.remoteness(),
                result.colours(),
                result.effort());
    }

    public static Finding of(ClusterSolution solution) {
        return new Finding(
                solution.value(),
                Optional.of(solution.outcome()),
                List.of(),
                solution.bestMove(),
                solution.remoteness(),
                solution.colours(),
                solution.effort());
    }
}
