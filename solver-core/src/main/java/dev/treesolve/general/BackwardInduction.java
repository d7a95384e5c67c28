package dev.treesolve.general;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Solves a general game from its ends, without recursion.
 *
 * <p>Threading: for one thread.
 */
final class BackwardInduction {
    // Each chance node lengthens the fractions above it, and arithmetic is quadratic in their length.
    private static final int LONG_NUMBER_BITS = 1500;
    private static final long MAX_LONG_NUMBER_BITS = 1L << 25;

    private record Open(GeneralGame game, List<GeneralGame.Solution> solved) {}

    private long longNumberBits;

    GeneralGame.Solution solve(GeneralGame root) {
        Deque<Open> path = new ArrayDeque<>(List.of(new Open(root, new ArrayList<>())));
        while (true) {
            Open top = path.element();
            if (top.solved.size() < top.game.moves().size()) {
                path.push(new Open(top.game.moves().get(top.solved.size()), new ArrayList<>()));
                continue;
            }
            GeneralGame.Solution solution = combine(path.pop().game, List.copyOf(top.solved));
            if (path.isEmpty()) {
                return solution;
            }
            path.element().solved.add(solution);
        }
    }

    private GeneralGame.Solution combine(GeneralGame game, List<GeneralGame.Solution> moves) {
        if (game.player().isEmpty()) {
            return new GeneralGame.Solution(
                    game, moves.isEmpty() ? game.payoffs() : expectation(game, moves), -1, moves);
        }
        int player = game.player().getAsInt() - 1;
        int best = 0;
        for (int move = 1; move < moves.size(); move++) {
            if (moves.get(move)
                            .payoffs()
                            .get(player)
                            .compareTo(moves.get(best).payoffs().get(player))
                    > 0) {
                best = move;
            }
        }
        return new GeneralGame.Solution(game, moves.get(best).payoffs(), best, moves);
    }

    private List<Value> expectation(GeneralGame game, List<GeneralGame.Solution> moves) {
        Value[] expected = new Value[game.players()];
        Arrays.fill(expected, Value.of(0));
        for (int move = 0; move < moves.size(); move++) {
            Value chance = game.probabilities().get(move);
            for (int player = 0; player < expected.length; player++) {
                Value payoff = moves.get(move).payoffs().get(player);
                Value sum = expected[player];
                BigInteger denominator = chance.denominator().multiply(payoff.denominator());
                expected[player] = counted(Value.of(
                        chance.numerator()
                                .multiply(payoff.numerator())
                                .multiply(sum.denominator())
                                .add(sum.numerator().multiply(denominator)),
                        denominator.multiply(sum.denominator())));
            }
        }
        return List.of(expected);
    }

    private Value counted(Value number) {
        int bits = number.numerator().bitLength() + number.denominator().bitLength();
        longNumberBits += bits > LONG_NUMBER_BITS ? bits : 0;
        if (longNumberBits > MAX_LONG_NUMBER_BITS) {
            throw new InvalidInputException("the game's expected payoffs need over 10 million digits in long fractions;"
                    + " it has too many chance nodes below each other, or too many different probabilities");
        }
        return number;
    }
}
