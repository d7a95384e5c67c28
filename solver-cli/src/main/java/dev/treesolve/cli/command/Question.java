package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Answer;
import dev.treesolve.cli.report.Printable;
import dev.treesolve.cli.report.ShownMove;
import dev.treesolve.cli.report.SolveReport;
import dev.treesolve.cli.report.TimeoutReport;
import dev.treesolve.solver.Effort;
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
 */
record Question(Solver solver, @Nullable Value atLeast, boolean allMoves, boolean line) {
    /** Returns the answer, or else a {@link TimeoutReport}. */
    Printable ask(Subject subject, Options options, Deadline deadline) {
        try {
            return atLeast != null
                    ? subject.decide(solver, atLeast, deadline.limit(options))
                    : goOn(subject, subject.solve(solver, deadline.limit(options)), options, deadline);
        } catch (SolveTimeoutException timedOut) {
            return unanswered(timedOut, deadline.total(timedOut.effort()));
        }
    }

    TimeoutReport unanswered(SolveTimeoutException timedOut, Effort effort) {
        return new TimeoutReport(timedOut, allMoves ? List.of() : null, effort, solver.threads());
    }

    /** Seeks the moves and the line in whatever time is left. */
    private Printable goOn(Subject subject, Answer answer, Options options, Deadline deadline) {
        Options seeded = options.withSeed(answer.effort().seed());
        List<ShownMove> moves = null;
        try {
            moves = allMoves ? answer.moves().apply(deadline.limit(seeded)) : null;
            return new SolveReport(
                    answer, moves, line ? answer.line().apply(deadline.limit(seeded)) : null, subject.threads(solver));
        } catch (SolveTimeoutException timedOut) {
            return new TimeoutReport(
                    answer.value(),
                    answer.value(),
                    answer.bestMove(),
                    allMoves && moves == null ? subject.finishedMoves(timedOut) : moves,
                    deadline.total(answer.effort()),
                    solver.threads());
        }
    }
}
