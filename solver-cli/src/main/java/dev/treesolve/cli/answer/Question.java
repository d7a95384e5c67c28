package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Result;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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
    /** Fills in the answer, or else what was proven in time. */
    public Answer ask(Subject subject, Options options, Deadline deadline, Answer answer) {
        try {
            if (atLeast == null) {
                return searchFurther(
                        subject, subject.solve(solver, deadline.limit(options)), options, deadline, answer);
            }
            Decision<MoveName> decision = subject.isAtLeast(solver, atLeast, deadline.limit(options));
            return answer.decided(atLeast, decision).cost(decision.effort(), solver.threads());
        } catch (SolveTimeoutException timedOut) {
            answer.report.put("moves", allMoves ? List.of() : Optional.empty());
            return answer.timedOut(timedOut, deadline.total(timedOut.effort()), solver.threads());
        }
    }

    /** Seeks the moves and the line in whatever time is left. */
    private Answer searchFurther(Subject subject, Result<?> result, Options first, Deadline deadline, Answer answer) {
        Options options = first.withSeed(result.effort().seed());
        Optional<? extends Move<?>> best = result.best();
        List<? extends Move<?>> moves = null;
        try {
            moves = allMoves ? result.moves(deadline.limit(options)) : null;
            addSolution(
                    subject, result, lineKey == null ? List.of() : result.bestLine(deadline.limit(options)), answer);
        } catch (SolveTimeoutException timedOut) {
            moves = allMoves && moves == null ? timedOut.moves() : moves;
            OptionalInt index = best.stream().mapToInt(Move::index).findAny();
            SolveTimeoutException known = new SolveTimeoutException(
                    result.value(), result.value(), index, best.map(Move::label), result.effort());
            answer.timedOut(known, deadline.total(result.effort()), solver.threads());
        }
        if (moves != null) {
            answer.report.putTable("moves", MoveReports.table(subject, moves, best));
        }
        return answer;
    }

    private void addSolution(Subject subject, Result<?> result, List<? extends Move<?>> line, Answer answer) {
        GeneralGame general = subject.general().orElse(null);
        Outcome outcome = general == null
                ? result.outcome()
                : general.outcomeOf(result.payoffs()).orElse(null);
        answer.solved(subject, result.value(), outcome, result.payoffs(), result.remoteness());
        if (general != null && result.effort().algorithm() == Algorithm.RETROGRADE) {
            // A general-sum game has nodes, but no colours.
            answer.report.put("nodes", general.measure().nodes()).put("colours", null);
        }
        answer.bestMove(subject, result.best()).colours(result.colours());
        answer.report.show(
                "Best line",
                () -> String.join(
                        ", ", MappedList.of(line, move -> MoveName.of(move).toString())));
        answer.cost(result.effort(), solver.threads());
        if (lineKey != null) {
            answer.report.put(lineKey, MoveReports.line(line));
        }
    }
}
