package dev.treesolve.solver;

import dev.treesolve.search.Attempt;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;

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
    final Valuation.Standing standing;

    /** The options of further searches for which none are given: the solve's seed and timeout. */
    final Options further;

    private final Jobs jobs;
    private final Problem problem;
    private final Effort effort;

    Result(Jobs jobs, Attempt<?> attempt, Options options) {
        this.standing = attempt.await();
        this.effort = attempt.effort(standing);
        this.further = options.forFurtherSearches(effort.seed());
        this.jobs = jobs;
        this.problem = attempt.problem;
    }

    /** Returns the result of best play, from the first player's side. In a game without margins it is 1, 0 or -1. */
    public Value value() {
        return problem.value(standing.rank());
    }

    /** Returns who wins with best play. */
    public Outcome outcome() {
        return problem.scale().outcome(standing.rank());
    }

    /**
     * Returns a best move, unless the game is over. Where there is a {@link #remoteness}, it keeps to that. Among moves
     * that are equally good, the choice may differ from run to run, here and in {@link #bestLine}.
     */
    public abstract Optional<Move<M>> best();

    /**
     * Returns the plies to the end when the winner hurries and the loser delays. Only {@link Algorithm#AUTO} finds this,
     * for a game without margins that is not drawn, and not for a {@linkplain Options#withWeak weak} solve.
     */
    public OptionalInt remoteness() {
        return problem.remoteness(standing.rank());
    }

    /** Returns every move, in the tree's or the game's order, with its exact value. It gets the solve's timeout anew. */
    public List<Move<M>> moves() {
        return moves(further);
    }

    /** Does what {@link #moves()} does, with the options' timeout and listener. */
    public abstract List<Move<M>> moves(Options options);

    /** Returns best play by both sides to the end, from {@link #best} on, with the options' timeout and listener. */
    public abstract List<Move<M>> bestLine(Options options);

    /** Returns how many nodes have each colour, if the algorithm was {@link Algorithm#RETROGRADE}. */
    public Optional<ColourCounts> colours() {
        return problem.plan().prunes() ? Optional.empty() : Optional.of(ColourCounts.of(standing.colours()));
    }

    /** Returns the cost. In a game, a position that is settled by a bound, or by the table, counts as a leaf. */
    public Effort effort() {
        return effort;
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[value=" + value() + ", bestMove=" + best().map(Move::move) + ", " + effort
                + "]";
    }

    /** Answers a further question as a job. */
    <T> T ask(Options options, Function<Job, T> question) {
        return jobs.callEvenIfClosed(options, question, job -> Attempt.timeout(problem, standing, job));
    }

    /**
     * Values each move of a node as a job. If that times out, the exception has the moves that were finished.
     *
     * @param known a move that needs no search
     * @param searches gives the job a way to value the move at an index
     */
    List<Move<M>> valueEach(
            int count, Optional<Move<M>> known, Options options, Function<Job, IntFunction<Move<M>>> searches) {
        List<Move<M>> moves = new ArrayList<>(known.stream().toList());
        int knownIndex = known.map(Move::index).orElse(-1);
        return jobs.callEvenIfClosed(
                options,
                job -> {
                    IntFunction<Move<M>> search = searches.apply(job);
                    for (int index = 0; index < count; index++) {
                        job.advance(0);
                        if (index != knownIndex) {
                            moves.add(index, search.apply(index));
                        }
                    }
                    return List.copyOf(moves);
                },
                job -> Attempt.timeout(problem, standing, job).withFinished(moves));
    }
}
