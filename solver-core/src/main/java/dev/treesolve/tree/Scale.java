package dev.treesolve.tree;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the ranks of a tree's leaves mean. Minimax only compares, so solvers work on ranks, and a scale turns their
 * answer into an exact value.
 *
 * <p>Threading: immutable.
 */
public final class Scale {
    /** Rank 1 is a win for the first player and -1 a loss. No other rank occurs. */
    public static final Scale WIN_LOSS = new Scale(Kind.WIN_LOSS, -1, 1);

    /** Rank 1 is a win for the first player, 0 a draw and -1 a loss. No other rank occurs. */
    public static final Scale WIN_DRAW_LOSS = new Scale(Kind.WIN_DRAW_LOSS, -1, 1);

    /** Any rank may occur, and is the score itself. */
    public static final Scale INTEGERS = new Scale(Kind.SCORE, Long.MIN_VALUE, Long.MAX_VALUE);

    /** Any {@code double} but NaN may occur, as its {@link #rankOf}. Its value is the shortest decimal that gives it back. */
    public static final Scale DOUBLES =
            new Scale(Kind.SCORE, rankOf(Double.NEGATIVE_INFINITY), rankOf(Double.POSITIVE_INFINITY));

    /** What leaves hold. */
    public enum Kind {
        /** Wins and losses. */
        WIN_LOSS,
        /** Wins, draws and losses. */
        WIN_DRAW_LOSS,
        /** Numbers. */
        SCORE
    }

    private final Kind kind;
    private final long lowest;
    private final long highest;
    private final List<Value> dictionary;
    private final @Nullable Value payoffSum;
    private final long highestLoss;
    private final long lowestWin;

    private Scale(Kind kind, long lowest, long highest) {
        this.kind = kind;
        this.lowest = lowest;
        this.highest = highest;
        this.dictionary = List.of();
        this.payoffSum = null;
        this.highestLoss = -1;
        this.lowestWin = 1;
    }

    private Scale(Collection<Value> scores, @Nullable Value payoffSum) {
        List<Value> values = new ArrayList<>(scores);
        values.add(Value.NEGATIVE_INFINITY);
        values.add(Value.POSITIVE_INFINITY);
        this.dictionary = values.stream().sorted().distinct().toList();
        this.kind = Kind.SCORE;
        this.lowest = 0;
        this.highest = dictionary.size() - 1L;
        this.payoffSum = payoffSum;
        int found = Collections.binarySearch(dictionary, even(payoffSum));
        this.lowestWin = found >= 0 ? found + 1 : -found - 1;
        this.highestLoss = found >= 0 ? found - 1 : lowestWin - 1;
    }

    /**
     * Returns a scale on which the distinct finite {@code scores} have ranks 1, 2, 3 and so on, in rising order. The
     * infinities lie at either end.
     */
    public static Scale of(Collection<Value> scores) {
        return new Scale(scores, null);
    }

    /**
     * Returns a scale like {@link #of(Collection)} for a game whose two payoffs always add up to {@code payoffSum}.
     * Scores are the first player's payoffs, and whoever gets more wins.
     */
    public static Scale constantSum(Collection<Value> scores, Value payoffSum) {
        return new Scale(scores, payoffSum);
    }

    /** Returns a score's rank on {@link #DOUBLES}. Both zeros have rank 0. That of NaN is off the scale, so a solver refuses it. */
    public static long rankOf(double score) {
        long size = Double.doubleToLongBits(Math.abs(score));
        return score < 0 ? -size : size;
    }

    /** Returns what leaves hold. */
    public Kind kind() {
        return kind;
    }

    /** Returns the rank that nothing is below: a loss, or minus infinity. */
    public long lowest() {
        return lowest;
    }

    /** Returns the rank that nothing is above: a win, or infinity. */
    public long highest() {
        return highest;
    }

    /** Returns the exact value of a rank. */
    public Value value(long rank) {
        if (rank < lowest || rank > highest) {
            throw new IllegalArgumentException("rank " + rank + " is not between " + lowest + " and " + highest);
        }
        if (this == DOUBLES) {
            return rank < 0 ? decimal(-rank).negate() : decimal(rank);
        }
        return dictionary.isEmpty() ? Value.of(rank) : dictionary.get((int) rank);
    }

    /** Returns who comes out ahead at a rank. */
    public Outcome outcome(long rank) {
        if (rank >= lowestWin) {
            return Outcome.FIRST;
        }
        return rank <= highestLoss ? Outcome.SECOND : Outcome.DRAW;
    }

    /** Returns who comes out ahead at a value, which need not have a rank. */
    public Outcome outcome(Value value) {
        return Outcome.of(value.compareTo(even(payoffSum)));
    }

    /** Returns what the two players' payoffs add up to, if the game was given as payoffs. */
    public Optional<Value> payoffSum() {
        return Optional.ofNullable(payoffSum);
    }

    /** {@link Double#toString} would do, but its digits differ between JDKs, and a proof must not. */
    private static Value decimal(long bits) {
        double score = Double.longBitsToDouble(bits);
        if (Double.isInfinite(score)) {
            return Value.POSITIVE_INFINITY;
        }
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(score, new MathContext(digits));
            if (rounded.doubleValue() == score) {
                return Value.of(rounded);
            }
        }
    }

    /** Returns the score at which neither player is ahead. */
    private static Value even(@Nullable Value payoffSum) {
        return payoffSum == null
                ? Value.of(0)
                : Value.of(payoffSum.numerator(), payoffSum.denominator().shiftLeft(1));
    }
}
