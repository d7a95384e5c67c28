package dev.treesolve.solver;

import java.util.List;
import java.util.Optional;

/**
 * The {@link Result} of a game's position, in the game's own moves. For the sake of further searches it keeps its
 * transposition table, until later solves need the memory.
 *
 * <p>Threading: thread-safe.
 *
 * @param <M> the game's type of move
 */
public final class GameSolution<M> extends Result<M> {
    private final Optional<M> bestMove;

    GameSolution(Findings<M> found, Optional<M> bestMove) {
        super(found);
        this.bestMove = bestMove;
    }

    /** Returns the game's own move of {@link #best}. */
    public Optional<M> bestMove() {
        return bestMove;
    }

    /** Returns the game's own moves of {@link #bestLine}. It gets the solve's timeout anew. */
    public List<M> line() {
        return bestLine(found.further()).stream().map(Move::move).toList();
    }
}
