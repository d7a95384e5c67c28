package dev.treesolve.solver;

import dev.treesolve.general.GeneralTree;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a solve found, for a tree or a game alike: the exact value, how to play for it, and the cost.
 *
 * <p>{@link #moves} and {@link #bestLine} search further, as jobs of the solver, even after it is closed. They block, and
 * can time out or be cancelled.
 *
 * <p>Threading: thread-safe.
 *
 * @param <M> the game's type of move, or {@link Integer} for a tree
 */
public abstract sealed class Result<M> permits Solution, GameSolution {
    final Findings<M> found;

    Result(Findings<M> found) {
        this.found = found;
    }

    /** Returns the result of best play, from the first player's side. In a game without margins it is 1, 0 or -1. */
    public Value value() {
        return found.value();
    }

    /** Returns what each player can expect in a {@link GeneralTree}, and otherwise nothing. */
    public List<Value> payoffs() {
        return found.payoffs();
    }

    /**
     * Returns who wins with best play, or with chance, who can expect to be ahead.
     *
     * @throws IllegalStateException in a general game, unless two players share a constant sum
     */
    public Outcome outcome() {
        return found.outcome()
                .orElseThrow(() -> new IllegalStateException("this general game has payoffs, but no winner"));
    }

    /**
     * Returns a best move, unless the game is over or chance moves. Where there is a {@link #remoteness}, it keeps to that. Among moves
     * that are equally good, the choice may differ from run to run, here and in {@link #bestLine}.
     */
    public Optional<Move<M>> best() {
        return found.best().get();
    }

    /**
     * Returns the plies to the end when the winner hurries and the loser delays. Only {@link Algorithm#AUTO} finds this,
     * for a game without margins that is not drawn, and not for a {@linkplain Options#withWeak weak} solve.
     */
    public OptionalInt remoteness() {
        return found.remoteness();
    }

    /** Returns every move, in the tree's or the game's order, with its exact value. It gets the solve's timeout anew. */
    public List<Move<M>> moves() {
        return moves(found.further());
    }

    /** Does what {@link #moves()} does, with the options' timeout and listener. */
    public List<Move<M>> moves(Options options) {
        return found.moves().apply(options);
    }

    /** Returns best play by both sides until the game ends or chance moves, from {@link #best} on, with the options' timeout and listener. */
    public List<Move<M>> bestLine(Options options) {
        return found.line().apply(options);
    }

    /**
     * Returns how many nodes have each colour, if {@link Algorithm#RETROGRADE} was asked for. A game that loops or implements
     * {@link dev.treesolve.game.Chance} has none, nor has a general game without an {@link #outcome}.
     */
    public Optional<ColourCounts> colours() {
        return found.colours();
    }

    /** Returns the cost. In a game, a position that is settled by a bound, or by the table, counts as a leaf. */
    public Effort effort() {
        return found.effort();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[value=" + value() + ", bestMove=" + best().map(Move::move) + ", "
                + effort() + "]";
    }
}
