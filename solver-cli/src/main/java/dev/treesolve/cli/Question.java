package dev.treesolve.cli;

import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the solve command asks of each tree or position, and within what time. */
record Question(
        Solver solver,
        boolean allMoves,
        boolean line,
        @Nullable Duration timeout) {
    /** The time ran out, perhaps after the value was found. */
    static final class Unanswered extends Exception {
        private static final long serialVersionUID = 1L;

        final transient TimeoutReport report;

        Unanswered(TimeoutReport report) {
            this.report = report;
        }
    }

    /** Solves, and then seeks the moves and the line in whatever time is left. */
    SolveReport ask(Function<Options, Answer> solve, Options options) throws Unanswered {
        long start = System.nanoTime();
        Answer answer;
        try {
            answer = solve.apply(timeout == null ? options : options.withTimeout(timeout));
        } catch (SolveTimeoutException timedOut) {
            throw new Unanswered(new TimeoutReport(timedOut, solver.threads()));
        }
        Effort effort = answer.effort();
        Options seeded = options.withSeed(effort.seed());
        try {
            List<ShownMove> moves = allMoves ? answer.moves().apply(withTimeLeft(seeded, start)) : null;
            return new SolveReport(
                    answer, moves, line ? answer.line().apply(withTimeLeft(seeded, start)) : null, solver.threads());
        } catch (SolveTimeoutException timedOut) {
            Effort total = new Effort(
                    effort.algorithm(),
                    effort.seed(),
                    effort.leavesRead(),
                    effort.tasksCancelled(),
                    Duration.ofNanos(System.nanoTime() - start));
            throw new Unanswered(new TimeoutReport(answer.value(), answer.value(), total, solver.threads()));
        }
    }

    private Options withTimeLeft(Options options, long start) {
        if (timeout == null) {
            return options;
        }
        Duration left = timeout.minusNanos(System.nanoTime() - start);
        return options.withTimeout(left.isNegative() ? Duration.ZERO : left);
    }
}
