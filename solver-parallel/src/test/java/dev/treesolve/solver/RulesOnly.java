package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;

/** A built-in game as a user might have written it: with its states as keys, and no cursor, bounds or order. */
record RulesOnly<S, M>(Game<S, M> game) implements Game<S, M> {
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
    public long score(S state) {
        return game.score(state);
    }

    @Override
    public boolean hasMargins() {
        return game.hasMargins();
    }

    @Override
    public Object key(S state) {
        return state;
    }
}
