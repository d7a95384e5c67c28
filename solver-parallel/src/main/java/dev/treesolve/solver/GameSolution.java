package dev.treesolve.solver;

import dev.treesolve.search.Valuation;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The exact value of a game's position, and how to play it, in the game's own moves.
 *
 * <p>{@link #line} and {@link #moves} search further, as jobs of the solver, even after it is closed. They block, and
 * each gets the solve's timeout anew. For their sake a solution keeps its transposition table, until later solves need the
 * memory.
 *
 * <p>Threading: thread-safe.
 *
 * @param <M> the game's type of move
 */
public final class GameSolution<M> {
    private final GameStrategy<?, M> strategy;
    private final Valuation.Standing standing;
    private final @Nullable M bestMove;
    private final Effort effort;
    private final Options further;

    GameSolution(GameStrategy<?, M> strategy, Effort effort, Options solved) {
        this.strategy = strategy;
        this.standing = strategy.solved();
        this.bestMove = strategy.bestMove();
        this.effort = effort;
        this.further = solved.forFurtherSearches(effort.seed());
    }

    /** Returns the result of best play, from the first player's side: the margin, or else 1, 0 or -1. */
    public Value value() {
        return strategy.root().value(standing.rank());
    }

    /** Returns who wins with best play. */
    public Outcome outcome() {
        return Outcome.of(standing.rank());
    }

    /**
     * Returns a best move, unless the game is over. Where there is a {@link #remoteness}, it keeps to that. Among moves
     * that are equally good, the choice may differ from run to run, here and in {@link #line}.
     */
    public Optional<M> bestMove() {
        return Optional.ofNullable(bestMove);
    }

    /**
     * Returns the plies to the end when the winner hurries and the loser delays. Only {@link Algorithm#AUTO} finds this,
     * for a game without margins that is not drawn, and not for a {@linkplain Options#withWeak weak} solve.
     */
    public OptionalInt remoteness() {
        return strategy.root().remoteness(standing.rank());
    }

    /** Returns best play by both sides to the end of the game, starting with {@link #bestMove}. */
    public List<M> line() {
        return line(further);
    }

    /** Does what {@link #line()} does, with the options' timeout and listener. */
    public List<M> line(Options options) {
        return strategy.line(options);
    }

    /** Returns every legal move, in the game's order, with its exact value. */
    public List<GameMove<M>> moves() {
        return moves(further);
    }

    /** Does what {@link #moves()} does, with the options' timeout and listener. */
    public List<GameMove<M>> moves(Options options) {
        return strategy.moves(options);
    }

    /** Returns the colours of the unfolded tree, if the algorithm was {@link Algorithm#RETROGRADE}. */
    public Optional<ColourCounts> colours() {
        return Solution.colours(standing, effort);
    }

    /** Returns the cost. A position that is settled by a bound, or by the table, counts as a leaf. */
    public Effort effort() {
        return effort;
    }

    @Override
    public String toString() {
        return "GameSolution[value=" + value() + ", bestMove=" + bestMove() + ", " + effort + "]";
    }
}
