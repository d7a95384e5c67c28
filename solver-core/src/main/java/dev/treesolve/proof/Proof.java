package dev.treesolve.proof;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.util.Optional;

/**
 * What a proof of an exact value shows, and its size. A player who loses a game of wins, draws and losses needs no
 * strategy.
 *
 * <p>Threading: immutable.
 *
 * @param value the result of best play, from the first player's side
 * @param outcome who wins, which is always present
 * @param first the first player's strategy, which secures at least the value
 * @param second the second player's strategy, which concedes at most the value
 */
public record Proof(Value value, Optional<Outcome> outcome, Optional<Size> first, Optional<Size> second)
        implements Certificate {
    /** Creates the certificate of a value on a scale. */
    public Proof(Scale scale, Value value, Optional<Size> first, Optional<Size> second) {
        this(value, Optional.of(scale.outcome(value)), first, second);
    }

    @Override
    public Value bound() {
        return value;
    }

    @Override
    public Optional<Size> strategy(Player player) {
        return player == Player.FIRST ? first : second;
    }
}
