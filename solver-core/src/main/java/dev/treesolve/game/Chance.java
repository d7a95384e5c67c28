package dev.treesolve.game;

import java.util.List;

/**
 * Implemented by a {@link Game} that has dice, or cards dealt face up. Where chance moves, the game's moves are the ways in
 * which it can fall, and {@link Game#mover} is not asked. The value is then the score that the first player can expect.
 *
 * <p>Threading: as for {@link Game}.
 *
 * @param <S> the game's positions
 */
public interface Chance<S> {
    /** Returns nothing where a player moves. Otherwise returns a positive weight for each of the state's moves, in their order. */
    List<Long> weights(S state);
}
