package dev.treesolve.solver;

import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.BestLine;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How to play on from a solved position of a game. Each question is a job of further searches, with the solve's table.
 *
 * <p>Threading: thread-safe.
 */
record GameStrategy<S, M>(Jobs jobs, GameProblem<S, M> root, Transpositions table, Valuation.Standing solved) {
    @Nullable
    M bestMove() {
        return solved.bestMove() < 0 ? null : root.move(solved.bestMove());
    }

    List<M> line(Options options) {
        return ask(options, List.of(), job -> List.copyOf(BestLine.find(root, solved, job, jobs.grainNanos)));
    }

    List<GameMove<M>> moves(Options options) {
        List<GameMove<?>> finished = new ArrayList<>();
        return ask(options, finished, job -> {
            List<M> legal = root.legalMoves();
            int best = solved.bestMove() < 0 ? -1 : root.userIndex(solved.bestMove());
            long bestRank = root.later(solved.rank(), 1);
            List<GameMove<M>> moves = new ArrayList<>();
            if (best >= 0) {
                finished.add(valued(legal.get(best), bestRank));
            }
            for (M move : legal) {
                boolean isBest = moves.size() == best;
                moves.add(valued(move, isBest ? bestRank : rankAfter(move, bestRank, job)));
                if (!isBest) {
                    finished.add(moves.size() - 1, moves.get(moves.size() - 1));
                }
            }
            return List.copyOf(moves);
        });
    }

    /** No move is better than the best, which bounds the search. */
    private long rankAfter(M move, long bestRank, Job job) {
        boolean first = root.mover() == Player.FIRST;
        GameProblem<S, M> next = root.after(move, List.of(move));
        return Valuation.solve(
                        next, first ? next.lowest() : bestRank, first ? bestRank : next.highest(), job, jobs.grainNanos)
                .rank();
    }

    private GameMove<M> valued(M move, long rank) {
        return new GameMove<>(move, root.value(rank), root.remoteness(rank));
    }

    private <T> T ask(Options options, List<GameMove<?>> finished, Function<Job, T> question) {
        return jobs.callEvenIfClosed(
                options,
                job -> {
                    job.onClose(table.use());
                    job.begin("searching", () -> 0);
                    return question.apply(job);
                },
                job -> Solving.timeout(root, solved, job).withFinished(List.of(), finished));
    }
}
