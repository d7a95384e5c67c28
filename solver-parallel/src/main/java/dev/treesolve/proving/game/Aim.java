package dev.treesolve.proving.game;

import dev.treesolve.game.GameException;
import dev.treesolve.tree.Player;
import java.util.List;

/**
 * A score that a player means to secure, or better. The checker has a type of its own for this, so that a mistake here
 * cannot pass unseen.
 *
 * @param hasMargins if not, only a score's sign counts
 */
record Aim(Player player, long bound, boolean hasMargins) {
    /** Returns what to throw where a search has promised more than the rules give. */
    static GameException missed(List<?> path) {
        return new GameException(
                "the rules do not bear out what the search found, so the game's key, bounds, order or cursor must be wrong"
                        + " (Games.check tests them)",
                path,
                null);
    }

    /** Takes a score, or a search's rank, whose sign means the same. */
    boolean isMetBy(long score) {
        long value = hasMargins ? score : Long.signum(score);
        return player == Player.FIRST ? value >= bound : value <= bound;
    }

    /** Returns whether this is a win that can come sooner or later. */
    boolean isTimed() {
        return !hasMargins && !isMetBy(0);
    }
}
