package dev.treesolve.proof;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game's proof that has been checked, and that can now be played without any search.
 *
 * <p>Threading: immutable, and as thread-safe as its game.
 *
 * @param <S> the game's positions, which are looked up by their content, or by {@code equals} if that cannot be read
 * @param <M> its moves
 */
public final class Playbook<S, M> {
    private final Certificate proof;
    private final Game<S, M> game;
    private final Map<Player, GameChecker<S, M>> strategies;

    Playbook(Certificate proof, Game<S, M> game, Map<Player, GameChecker<S, M>> strategies) {
        this.proof = proof;
        this.game = game;
        this.strategies = strategies;
    }

    /** Returns what was proved. */
    public Certificate proof() {
        return proof;
    }

    /**
     * Returns a move that keeps the mover's proven bound. There is one wherever the mover has a strategy, and has followed
     * it so far, whatever the opponent has done.
     */
    public Optional<M> reply(S state) {
        List<M> moves = game.moves(state);
        GameChecker<S, M> strategy = moves.isEmpty() ? null : strategies.get(game.mover(state));
        int move = strategy == null ? -1 : strategy.reply(state, moves);
        return move < 0 ? Optional.empty() : Optional.of(moves.get(move));
    }
}
