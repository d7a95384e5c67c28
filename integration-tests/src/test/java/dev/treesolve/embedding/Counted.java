package dev.treesolve.embedding;

import dev.treesolve.game.Game;
import dev.treesolve.solver.GameSolution;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import java.util.List;
import java.util.function.Function;

/** Counts the calls of a game's {@code play} and {@code moves}, on one thread, and may give it other keys. */
public final class Counted<S, M> implements Forwarding<S, M> {
    private final Game<S, M> game;
    private final Function<S, Object> keys;
    private long plays;
    private long listings;

    public Counted(Game<S, M> game) {
        this(game, game::key);
    }

    public Counted(Game<S, M> game, Function<S, Object> keys) {
        this.game = game;
        this.keys = keys;
    }

    public GameSolution<M> solve() {
        return solve(1);
    }

    /** Finds who wins, or the margin, on one thread. */
    public GameSolution<M> solve(long seed) {
        try (Solver solver = Solver.builder().threads(1).build()) {
            return solver.solve(this, Options.DEFAULTS.withWeak(!hasMargins()).withSeed(seed));
        }
    }

    public long plays() {
        return plays;
    }

    public long listings() {
        return listings;
    }

    @Override
    public Game<S, M> game() {
        return game;
    }

    @Override
    public List<M> moves(S state) {
        listings++;
        return game.moves(state);
    }

    @Override
    public S play(S state, M move) {
        plays++;
        return game.play(state, move);
    }

    @Override
    public Object key(S state) {
        return keys.apply(state);
    }
}
