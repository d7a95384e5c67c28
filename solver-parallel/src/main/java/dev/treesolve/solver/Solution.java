package dev.treesolve.solver;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The exact value of a tree, a best move, and what finding them cost.
 *
 * <p>Threading: immutable.
 */
public final class Solution {
    private final Value value;
    private final Outcome outcome;
    private final int bestMove;
    private final @Nullable String bestMoveLabel;
    private final @Nullable ColourCounts colours;
    private final Effort effort;
    private final Options further;
    private final Function<Options, Strategy> strategies;

    Solution(Jobs jobs, TreeProblem problem, Valuation.Standing standing, Effort effort, Options solved) {
        Tree tree = problem.tree();
        this.value = tree.scale().value(standing.rank());
        this.outcome = tree.scale().outcome(standing.rank());
        this.bestMove = standing.bestMove();
        this.bestMoveLabel = bestMove < 0 ? null : problem.label(bestMove);
        this.colours = colours(standing, effort).orElse(null);
        this.effort = effort;
        this.further = solved.forFurtherSearches(effort.seed());
        this.strategies = options -> new Strategy(jobs, problem, standing, options);
    }

    static Optional<ColourCounts> colours(Valuation.Standing standing, Effort effort) {
        return effort.algorithm() == Algorithm.RETROGRADE ? Optional.of(counts(standing.colours())) : Optional.empty();
    }

    static ColourCounts counts(Tally tally) {
        return new ColourCounts(tally.first(), tally.second(), tally.draw());
    }

    /** Returns the result of best play, from the first player's side. */
    public Value value() {
        return value;
    }

    /** Returns who wins with best play. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns a best move at the root, counted from 0 as in {@link Tree#child}. A root that is a leaf has none. */
    public OptionalInt bestMove() {
        return bestMove < 0 ? OptionalInt.empty() : OptionalInt.of(bestMove);
    }

    /** Returns the best move's label, if it has one. */
    public Optional<String> bestMoveLabel() {
        return Optional.ofNullable(bestMoveLabel);
    }

    /** Returns how many nodes have each colour, if the algorithm was {@link Algorithm#RETROGRADE}. */
    public Optional<ColourCounts> colours() {
        return Optional.ofNullable(colours);
    }

    /**
     * Returns how to play on: the line of best play, the reply to any moves, and the value of every move. Each question
     * gets the solve's timeout anew.
     */
    public Strategy strategy() {
        return strategy(further);
    }

    /** Returns a strategy whose searches take their seed and listener from the options, and each question its timeout. */
    public Strategy strategy(Options options) {
        return strategies.apply(options);
    }

    /** Returns how the tree was solved, and at what cost. */
    public Effort effort() {
        return effort;
    }

    @Override
    public String toString() {
        return "Solution[value=" + value + ", bestMove=" + bestMove() + ", " + effort + "]";
    }
}
