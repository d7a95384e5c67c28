package dev.treesolve.game;

/**
 * A guess at how a game will end, for a search that has no time to get there. A {@link Game} may implement this itself.
 * A poor guess makes poor moves, but never a wrong exact result.
 *
 * <p>Threading: a pure function, which is called from many threads at once.
 *
 * @param <S> the game's positions
 */
@FunctionalInterface
public interface Evaluation<S> {
    /**
     * Rates an unfinished position, from the first player's side: 0 is even. Any win counts for more than any estimate,
     * unless the game has margins and the estimates are on their scale. Positions with equal keys should be rated alike.
     */
    long estimate(S state);
}
