package dev.treesolve.solver;

import dev.treesolve.search.Attempt;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.task.job.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * A search that has ended, and the jobs that answer further questions about it.
 *
 * <p>Threading: thread-safe.
 */
class FurtherSearches<P extends Problem> {
    final P root;
    final Valuation.Standing standing;
    private final Jobs jobs;
    private final Effort effort;

    /** Waits for the search. */
    FurtherSearches(Jobs jobs, Attempt<P> attempt) {
        this.standing = attempt.await();
        this.effort = attempt.effort(standing);
        this.jobs = jobs;
        this.root = attempt.problem;
    }

    <M> Findings<M> findings(
            Options options,
            Supplier<Optional<Move<M>>> best,
            Function<Options, List<Move<M>>> moves,
            Function<Options, List<Move<M>>> line) {
        return new Findings<>(
                root.value(standing.rank()),
                List.of(),
                Optional.of(root.scale().outcome(standing.rank())),
                best,
                root.remoteness(standing.rank()),
                root.plan().prunes() ? Optional.empty() : Optional.of(ColourCounts.of(standing.colours())),
                effort,
                options.forFurtherSearches(effort.seed()),
                moves,
                line);
    }

    /** Answers a further question as a job. */
    <T> T ask(Options options, Function<Job, T> question) {
        return jobs.callEvenIfClosed(options, question, job -> Attempt.timeout(root, standing, job));
    }

    /**
     * Values each move of a node as a job. If that times out, the exception has the moves that were finished.
     *
     * @param known a move that needs no search
     * @param searches gives the job a way to value the move at an index
     */
    <M> List<Move<M>> valueEach(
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
                job -> Attempt.timeout(root, standing, job).withFinished(moves));
    }
}
