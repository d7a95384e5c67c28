package dev.treesolve.search.game;

import dev.treesolve.rules.Trail;

/**
 * The depth past which a search does not go.
 *
 * @param estimates whether it rates an unfinished position there. If not, it fails, as it does where a game loops
 * @param lastRank with {@code lastMove}, what the search of one ply less has found
 * @param lastMove the best first move, or -1
 */
public record Horizon(int plies, boolean estimates, long lastRank, int lastMove) {
    static final Horizon FARTHEST = exactWithin(Trail.MAX_PLIES);

    /** Most games are close, so an exact search's first guess is 0. */
    public static Horizon exactWithin(int plies) {
        return new Horizon(plies, false, 0, -1);
    }
}
