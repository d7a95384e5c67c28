package dev.treesolve.solver;

import dev.treesolve.search.Attempt;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The {@link Result} of a tree, whose moves are counted from 0 as in {@link Tree#child}.
 *
 * <p>Threading: thread-safe.
 */
public final class Solution extends Result<Integer> {
    final TreeProblem root;
    private final Optional<Move<Integer>> best;

    Solution(Jobs jobs, Attempt<TreeProblem> attempt, Options options) {
        super(jobs, attempt, options);
        this.root = attempt.problem;
        int move = standing.bestMove();
        this.best = move < 0 ? Optional.empty() : Optional.of(Move.ofTree(move, root.label(move), value()));
    }

    @Override
    public Optional<Move<Integer>> best() {
        return best;
    }

    /** Returns the index of {@link #best}. */
    public OptionalInt bestMove() {
        return best.isEmpty() ? OptionalInt.empty() : OptionalInt.of(best.get().index());
    }

    /** Returns the label of {@link #best}, if it has one. */
    public Optional<String> bestMoveLabel() {
        return best.map(Move::label);
    }

    @Override
    public List<Move<Integer>> moves(Options options) {
        return strategy(options).moves();
    }

    @Override
    public List<Move<Integer>> bestLine(Options options) {
        return strategy(options).line();
    }

    /** Returns how to play on from any node. Each question gets the solve's timeout anew. */
    public Strategy strategy() {
        return strategy(further);
    }

    /** Returns a strategy whose searches take their seed and listener from the options, and each question its timeout. */
    public Strategy strategy(Options options) {
        return new Strategy(this, options);
    }
}
