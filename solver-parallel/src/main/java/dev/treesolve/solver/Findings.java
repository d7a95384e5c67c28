package dev.treesolve.solver;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a {@link Result} tells, by whichever method it was found.
 *
 * @param further the options of further questions for which none are given: the solve's seed and timeout
 */
record Findings<M>(
        Value value,
        List<Value> payoffs,
        Optional<Outcome> outcome,
        Supplier<Optional<Move<M>>> best,
        OptionalInt remoteness,
        Optional<ColourCounts> colours,
        Effort effort,
        Options further,
        Function<Options, List<Move<M>>> moves,
        Function<Options, List<Move<M>>> line) {}
