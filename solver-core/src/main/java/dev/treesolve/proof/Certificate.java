package dev.treesolve.proof;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a proof shows about a tree or a game's position: its exact value, or only which side of a threshold that lies on.
 * It shows this by <em>strategies</em>. A strategy gives one move wherever its player moves, and answers every move of the
 * opponent.
 *
 * <p>Threading: immutable.
 */
public sealed interface Certificate permits Proof, ThresholdProof {
    /**
     * The size of one strategy.
     *
     * @param leaves the lines of play that it covers, or {@link Long#MAX_VALUE} if there are more
     * @param positions in a game's proof, those that are stored, once each. Finished games are not stored, nor are
     *     positions that one move finishes
     */
    record Size(long leaves, OptionalLong positions) {
        /** Creates the size of a tree's strategy. */
        public Size(long leaves) {
            this(leaves, OptionalLong.empty());
        }
    }

    /** Returns the value, or else the threshold, from the first player's side. */
    Value bound();

    /** Returns the value, if the proof shows that. */
    default Optional<Value> exactValue() {
        return this instanceof Proof proof ? Optional.of(proof.value()) : Optional.empty();
    }

    /** Returns who wins, if the proof shows that. */
    Optional<Outcome> outcome();

    /** Returns the size of a player's strategy, if the proof needs one. */
    Optional<Size> strategy(Player player);
}
