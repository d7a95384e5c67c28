package dev.treesolve.rules;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;

/**
 * A game with margins as one without, so that a search can time its wins. It has no hooks, which speak of margins.
 *
 * @param loss the highest score that counts as the second player's win
 * @param win the lowest that counts as the first's
 */
public record Outcomes<S, M>(Game<S, M> game, long loss, long win) implements Game<S, M> {
    @Override
    public S start() {
        return game.start();
    }

    @Override
    public List<M> moves(S state) {
        return game.moves(state);
    }

    @Override
    public S play(S state, M move) {
        return game.play(state, move);
    }

    @Override
    public Player mover(S state) {
        return game.mover(state);
    }

    @Override
    public long score(S finished) {
        long margin = game.score(finished);
        return margin >= win ? 1 : margin <= loss ? -1 : 0;
    }

    @Override
    public boolean hasMargins() {
        return false;
    }
}
