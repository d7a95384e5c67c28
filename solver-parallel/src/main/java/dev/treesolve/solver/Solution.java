package dev.treesolve.solver;

import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.tree.Tree;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * The {@link Result} of a tree, whose moves are counted from 0 as in {@link Tree#child}.
 *
 * <p>Threading: thread-safe.
 */
public final class Solution extends Result<Integer> {
    private final Function<Options, Strategy> strategies;

    Solution(Findings<Integer> found, Function<Options, Strategy> strategies) {
        super(found);
        this.strategies = strategies;
    }

    static Solution of(FurtherSearches<TreeProblem> solved, Options options) {
        TreeProblem root = solved.root;
        int move = solved.standing.bestMove();
        Optional<Move<Integer>> best = move < 0
                ? Optional.empty()
                : Optional.of(Move.ofTree(move, root.label(move), root.value(solved.standing.rank())));
        Function<Options, Strategy> strategies = further -> new Strategy(solved, best, further);
        return new Solution(
                solved.findings(
                        options, () -> best, strategies.andThen(Strategy::moves), strategies.andThen(Strategy::line)),
                strategies);
    }

    /** Returns the index of {@link #best}. */
    public OptionalInt bestMove() {
        return best().stream().mapToInt(Move::index).findAny();
    }

    /** Returns the label of {@link #best}, if it has one. */
    public Optional<String> bestMoveLabel() {
        return best().map(Move::label);
    }

    /** Returns how to play on from any node. Each question gets the solve's timeout anew. */
    public Strategy strategy() {
        return strategy(found.further());
    }

    /** Returns a strategy whose searches take their seed and listener from the options, and each question its timeout. */
    public Strategy strategy(Options options) {
        return strategies.apply(options);
    }
}
