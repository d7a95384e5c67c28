package dev.treesolve.proof;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.util.Optional;

/**
 * What a proof of the answer to "is the value at least this?" shows, and its size. It has one strategy, and says nothing
 * more of the value.
 *
 * <p>Threading: immutable.
 *
 * @param atLeast the threshold, from the first player's side
 * @param holds if true, the first player's strategy secures at least the threshold; if false, the second player's
 *     concedes less than that
 * @param outcome who wins, if that follows from the answer
 * @param size the size of that strategy
 */
public record ThresholdProof(Value atLeast, boolean holds, Optional<Outcome> outcome, Size size)
        implements Certificate {
    /** Creates the certificate of a threshold on a scale. */
    public ThresholdProof(Scale scale, Value atLeast, boolean holds, Size size) {
        this(atLeast, holds, winner(scale.outcome(atLeast), holds), size);
    }

    /** Returns the leaves of the strategy. */
    public long leaves() {
        return size.leaves();
    }

    @Override
    public Value bound() {
        return atLeast;
    }

    @Override
    public Optional<Size> strategy(Player player) {
        return holds == (player == Player.FIRST) ? Optional.of(size) : Optional.empty();
    }

    @Override
    public String toString() {
        return "ThresholdProof[atLeast=" + atLeast + ", holds=" + holds + ", leaves=" + leaves() + "]";
    }

    /** To reach a winning threshold is to win, and to fall short of any other is to lose. */
    private static Optional<Outcome> winner(Outcome atThreshold, boolean holds) {
        return holds == (atThreshold == Outcome.FIRST)
                ? Optional.of(holds ? Outcome.FIRST : Outcome.SECOND)
                : Optional.empty();
    }
}
