package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Result;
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
        SearchReport search = new SearchReport(report, solver.threads());
        Options limited = deadline.limit(options);
        try {
            if (atLeast != null) {
                return search.decided(atLeast, subject.isAtLeast(solver, atLeast, limited));
            }
            Result<?> result = subject.solve(solver, limited);
            return searchFurther(
                    subject, result, options.withSeed(result.effort().seed()), deadline, search);
        } catch (SolveTimeoutException timedOut) {
            if (allMoves) {
                report.put("moves", List.of());
            }
            return search.timedOut(timedOut, deadline.total(timedOut.effort()));
        }
    }

    /** Seeks the moves and the line in whatever time is left. */
    private Answer searchFurther(
            Subject subject, Result<?> result, Options options, Deadline deadline, SearchReport search) {
        Finding found = Finding.of(subject, result);
        List<? extends Move<?>> moves = null;
        Answer answer;
        try {
            moves = allMoves ? result.moves(deadline.limit(options)) : null;
            List<? extends Move<?>> line = lineKey == null ? List.of() : result.bestLine(deadline.limit(options));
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
