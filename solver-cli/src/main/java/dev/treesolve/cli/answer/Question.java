package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the solve command asks of each tree or position.
 *
 * @param atLeast the threshold, or null to find the value
 * @param lineKey the key for a line of best play, or null if none is wanted
 */
public record Question(
        Solver solver,
        @Nullable Value atLeast,
        boolean allMoves,
        @Nullable String lineKey) {
    /** Adds the answer to a report, or else what was proven in time. */
    public Answer ask(Subject subject, Options options, Deadline deadline, Report report) {
        GeneralGame general =
                subject instanceof Subject.OfGeneral given ? given.refusal().game() : null;
        SearchReport search = new SearchReport(report, general == null ? solver.threads() : 1);
        Options limited = deadline.limit(options);
        try {
            if (atLeast != null) {
                return search.decided(
                        atLeast,
                        general == null
                                ? subject.isAtLeast(solver, atLeast, limited)
                                : GeneralGames.isAtLeast(general, atLeast, limited));
            }
            Finding found =
                    general == null ? Finding.of(subject.solve(solver, limited)) : GeneralGames.solve(general, limited);
            return searchFurther(subject, found, options.withSeed(found.effort().seed()), deadline, search);
        } catch (SolveTimeoutException timedOut) {
            if (allMoves) {
                report.put("moves", List.of());
            }
            return search.timedOut(timedOut, deadline.total(timedOut.effort()));
        }
    }

    /** Seeks the moves and the line in whatever time is left. */
    private Answer searchFurther(
            Subject subject, Finding found, Options options, Deadline deadline, SearchReport search) {
        List<? extends Move<?>> moves = null;
        Answer answer;
        try {
            moves = allMoves ? found.moves().apply(deadline.limit(options)) : null;
            List<? extends Move<?>> line =
                    lineKey == null ? List.of() : found.line().apply(deadline.limit(options));
            answer = search.solved(subject, found, line);
            if (lineKey != null) {
                answer.report().put(lineKey, MoveReports.line(line));
            }
        } catch (SolveTimeoutException timedOut) {
            moves = allMoves && moves == null ? timedOut.moves() : moves;
            answer = search.timedOut(found, deadline.total(found.effort()));
        }
        if (moves != null) {
            answer.report().putTable("moves", MoveReports.table(subject, moves, found.best()));
        }
        return answer;
    }
}
