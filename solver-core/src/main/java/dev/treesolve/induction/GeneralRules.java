package dev.treesolve.induction;

import dev.treesolve.tree.Value;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/** The rules of a game that is written out as nodes, in which a move is the node that it leads to. */
public record GeneralRules<N>(
        Function<N, List<N>> moves,
        Function<N, OptionalInt> player,
        Function<N, List<Value>> probabilities,
        Function<N, List<Value>> payoffs)
        implements Rules<N, N> {
    private static final long MAX_LONG_FRACTION_BITS = 1L << 25;

    /** A short text can ask for hours of arithmetic, so this has a limit on long fractions. */
    public Evaluator<N, N> evaluator(N root) {
        return new Evaluator<>(() -> this, root, MAX_LONG_FRACTION_BITS);
    }

    @Override
    public Turn<N> turn(N node) {
        List<N> next = moves.apply(node);
        return new Turn<>(
                next, player.apply(node).orElse(CHANCE), (next.isEmpty() ? payoffs : probabilities).apply(node));
    }

    @Override
    public N play(N node, Turn<N> turn, int move) {
        return moves.apply(node).get(move);
    }

    @Override
    public Object identity(N node) {
        return node;
    }
}
