package dev.treesolve.induction;

import dev.treesolve.general.GeneralGame;

/** The rules of a game that is written out as nodes, in which a move is the node that it leads to. */
public final class GeneralRules implements Rules<GeneralGame, GeneralGame> {
    private static final long MAX_LONG_FRACTION_BITS = 1L << 25;

    private GeneralRules() {}

    /** A short text can ask for hours of arithmetic, so this has a limit on long fractions. */
    public static Evaluator<GeneralGame, GeneralGame> evaluator(GeneralGame root) {
        return new Evaluator<>(GeneralRules::new, root, MAX_LONG_FRACTION_BITS);
    }

    @Override
    public Turn<GeneralGame> turn(GeneralGame node) {
        return new Turn<>(
                node.moves(),
                node.player().orElse(CHANCE),
                node.moves().isEmpty() ? node.payoffs() : node.probabilities());
    }

    @Override
    public GeneralGame play(GeneralGame node, Turn<GeneralGame> turn, int move) {
        return node.moves().get(move);
    }

    @Override
    public Object identity(GeneralGame node) {
        return node;
    }
}
