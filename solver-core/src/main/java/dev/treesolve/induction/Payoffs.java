package dev.treesolve.induction;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/**
 * Finds a position's payoffs from those after its moves.
 *
 * <p>Threading: thread-safe.
 */
final class Payoffs {
    // Each chance node lengthens the fractions above it, and arithmetic is quadratic in their length.
    private static final int LONG_FRACTION_BITS = 1500;

    private static final int FRACTION_BYTES = 150;

    private final AtomicLong longFractionBitsLeft;

    Payoffs(long maxLongFractionBits) {
        this.longFractionBitsLeft = new AtomicLong(maxLongFractionBits);
    }

    /** Returns the first of a player's best moves, or -1 if chance moves. */
    static int bestMove(int player, int moves, IntFunction<List<Value>> after) {
        int best = player == Rules.CHANCE ? -1 : 0;
        for (int move = 1; best >= 0 && move < moves; move++) {
            List<Value> tried = after.apply(move);
            List<Value> held = after.apply(best);
            int gain = player > tried.size()
                    ? held.get(0).compareTo(tried.get(0))
                    : tried.get(player - 1).compareTo(held.get(player - 1));
            best = gain > 0 ? move : best;
        }
        return best;
    }

    static long bytesOf(List<Value> payoffs) {
        return payoffs.size() * (FRACTION_BYTES + payoffs.get(0).denominator().bitLength() / 4L);
    }

    /** Sums over a common denominator, and reduces only once, since reducing is most of the cost of fractions. */
    List<Value> expectation(List<Value> weights, IntFunction<List<Value>> after) {
        Value total = weights.stream().reduce(Value::plus).orElseThrow();
        Value[] expected = new Value[after.apply(0).size()];
        for (int player = 0; player < expected.length; player++) {
            BigInteger sum = BigInteger.ZERO;
            BigInteger common = BigInteger.ONE;
            for (int move = 0; move < weights.size(); move++) {
                Value payoff = after.apply(move).get(player);
                BigInteger denominator =
                        payoff.denominator().multiply(weights.get(move).denominator());
                BigInteger[] quotientAndRest = common.divideAndRemainder(denominator);
                BigInteger factor = quotientAndRest[0];
                if (quotientAndRest[1].signum() != 0) {
                    BigInteger shared = denominator.gcd(quotientAndRest[1]);
                    BigInteger missing = denominator.divide(shared);
                    factor = common.divide(shared);
                    common = common.multiply(missing);
                    sum = sum.multiply(missing);
                }
                sum = sum.add(payoff.numerator()
                        .multiply(weights.get(move).numerator())
                        .multiply(factor));
                count(sum.bitLength() + common.bitLength());
            }
            expected[player] = Value.of(sum.multiply(total.denominator()), common.multiply(total.numerator()));
        }
        return List.of(expected);
    }

    private void count(int bits) {
        if (bits > LONG_FRACTION_BITS && longFractionBitsLeft.addAndGet(-bits) < 0) {
            throw new InvalidInputException("the game's expected payoffs need over 10 million digits in long fractions;"
                    + " it has too many chance nodes below each other, or too many different probabilities");
        }
    }
}
