package dev.treesolve.cli;

import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A solved tree. */
record TreeAnswer(Tree tree, Solution solution) implements Answer {
    @Override
    public Value value() {
        return solution.value();
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.of(solution.outcome());
    }

    @Override
    public boolean hasMargins() {
        return tree.scale().kind() == Scale.Kind.SCORE;
    }

    @Override
    public String whoseMove() {
        return Answer.whoseMove(tree.mover(tree.root()));
    }

    @Override
    public Optional<ShownMove> bestMove() {
        return solution.bestMove().stream()
                .mapToObj(index ->
                        new ShownMove(index, solution.bestMoveLabel().orElse(null), value(), OptionalInt.empty()))
                .findAny();
    }

    @Override
    public Optional<ColourCounts> colours() {
        return solution.colours();
    }

    @Override
    public Effort effort() {
        return solution.effort();
    }

    @Override
    public List<ShownMove> moves(Options options) {
        return solution.strategy(options).moves().stream().map(ShownMove::of).toList();
    }

    @Override
    public List<ShownMove> line(Options options) {
        return solution.strategy(options).line().stream().map(ShownMove::of).toList();
    }

    @Override
    public Map<String, String> details() {
        return payoffs()
                .map(payoffs -> Map.of("Payoffs", String.join(", ", payoffs)))
                .orElse(Map.of());
    }

    @Override
    public void addDetails(JsonObject json) {
        payoffs().ifPresent(payoffs -> json.put("payoffs", payoffs));
    }

    private Optional<List<String>> payoffs() {
        return tree.scale()
                .payoffSum()
                .map(sum ->
                        List.of(value().toString(), sum.plus(value().negate()).toString()));
    }
}
