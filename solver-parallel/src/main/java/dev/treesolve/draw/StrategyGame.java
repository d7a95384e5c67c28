package dev.treesolve.draw;

import dev.treesolve.game.Game;
import dev.treesolve.proof.Playbook;
import dev.treesolve.proof.Proof;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.List;

/** A game in which one player must follow a proof's strategy. A position's value is then what that secures from there. */
record StrategyGame<S, M>(Game<S, M> game, S start, Playbook<S, M> playbook, Player player) implements Game<S, M> {
    @Override
    public List<M> moves(S state) {
        List<M> moves = game.moves(state);
        return moves.isEmpty() || game.mover(state) != player
                ? moves
                : List.of(playbook.reply(state).orElseThrow());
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
        return game.score(finished);
    }

    @Override
    public boolean hasMargins() {
        return game.hasMargins();
    }

    /** The game's own key may merge positions in which the strategy plays differently. */
    @Override
    public Object key(S state) {
        return state;
    }

    @Override
    public long lowerBound(S state) {
        return player == Player.FIRST ? playbook.proof().bound().asLong().orElseThrow() : Long.MIN_VALUE;
    }

    @Override
    public long upperBound(S state) {
        // A strategy that refutes a threshold concedes less than it.
        Value most = playbook.proof().bound().plus(Value.of(playbook.proof() instanceof Proof ? 0 : -1));
        return player == Player.SECOND ? most.asLong().orElseThrow() : Long.MAX_VALUE;
    }
}
