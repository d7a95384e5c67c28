package dev.treesolve.cli.report;

import dev.treesolve.solver.Effort;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a solve had found when its time ran out, and its printing.
 *
 * @param move reaches the mover's bound
 * @param moves those that were finished, if every move was asked for
 */
public record TimeoutReport(
        Value lowerBound,
        Value upperBound,
        Optional<MoveName> move,
        @Nullable List<ShownMove> moves,
        Effort effort,
        int threads)
        implements Printable {
    /** Reports a search that did not find the value. */
    public TimeoutReport(SolveTimeoutException timeout, @Nullable List<ShownMove> moves, Effort effort, int threads) {
        this(
                timeout.lowerBound(),
                timeout.upperBound(),
                timeout.bestMove().stream()
                        .mapToObj(index ->
                                new MoveName(index, timeout.bestMoveLabel().orElse(null)))
                        .findAny(),
                moves,
                effort,
                threads);
    }

    public String summary() {
        return "timed out after " + Units.time(effort.elapsed());
    }

    @Override
    public JsonObject json(JsonObject json) {
        json.put("lowerBound", lowerBound.toString()).put("upperBound", upperBound.toString());
        move.ifPresent(best -> best.addAsBest(json));
        SolveReport.addEffort(json, effort, threads);
        return moves == null ? json : json.put("moves", MappedList.of(moves, ShownMove::json));
    }

    @Override
    public void print(PrintWriter out) {
        boolean isSolved = lowerBound.equals(upperBound);
        out.println(isSolved ? "The value is known, but not all that was asked." : "Not solved in time.");
        TextTable.printField(out, "Proven", bounds());
        move.ifPresent(best -> TextTable.printField(
                out, "Best move", best + (isSolved ? "" : " so far, which reaches the mover's bound")));
        SolveReport.printCost(out, effort, threads);
        if (moves != null && !moves.isEmpty()) {
            ShownMove.print(out, moves, move);
        }
    }

    /** This goes into a complaint, which names the line and not the position. */
    @Override
    public String listed(String position) {
        return summary() + "; the value is " + bounds();
    }

    private String bounds() {
        return "at least " + lowerBound.toDisplayString() + ", at most " + upperBound.toDisplayString();
    }
}
