package dev.treesolve.solver;

import dev.treesolve.search.Attempt;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.BestLine;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the moves and the best line of a game's position that has been searched, with the same transposition table. */
final class GameSearches<S, M> extends FurtherSearches<GameProblem<S, M>> {
    private final Transpositions table;
    private final Optional<M> bestMove;

    GameSearches(Jobs jobs, Attempt<GameProblem<S, M>> attempt, Transpositions table) {
        super(jobs, attempt);
        this.table = table;
        this.bestMove = Optional.ofNullable(standing.bestMove() < 0 ? null : root.move(standing.bestMove()));
    }

    GameSolution<M> solution(Options options) {
        return new GameSolution<>(findings(options, this::best, this::moves, this::bestLine), bestMove);
    }

    private Optional<Move<M>> best() {
        return bestMove.map(move -> valued(move, root.userIndex(standing.bestMove()), rankAfter(1)));
    }

    private List<Move<M>> bestLine(Options options) {
        return ask(options, job -> {
            prepare(job);
            List<Move<M>> line = new ArrayList<>();
            BestLine.find(
                    root, standing, job, (move, index) -> line.add(valued(move, index, rankAfter(line.size() + 1))));
            return List.copyOf(line);
        });
    }

    private List<Move<M>> moves(Options options) {
        List<M> legal = root.legalMoves();
        return valueEach(legal.size(), best(), options, job -> {
            prepare(job);
            return index -> valued(legal.get(index), index, search(legal.get(index), job));
        });
    }

    private void prepare(Job job) {
        job.onClose(table.use());
        job.begin("searching", () -> 0);
    }

    /** Returns the rank after so many plies of best play. */
    private long rankAfter(int plies) {
        return root.later(standing.rank(), plies);
    }

    /** Returns the rank after a move. No move is better than the best, which bounds the search. */
    private long search(M move, Job job) {
        GameProblem<?, M> next = root.after(move, List.of(move));
        return (root.mover() == Player.FIRST
                        ? Valuation.solve(next, next.lowest(), rankAfter(1), job)
                        : Valuation.solve(next, rankAfter(1), next.highest(), job))
                .rank();
    }

    private Move<M> valued(M move, int index, long rank) {
        return Move.ofGame(move, index, root.value(rank), root.remoteness(rank));
    }
}
