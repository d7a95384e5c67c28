package dev.treesolve.cli;

import dev.treesolve.solver.Effort;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;

/** A solve that ran out of time, and its printing. */
record TimeoutReport(Value lowerBound, Value upperBound, Effort effort, int threads) {
    TimeoutReport(SolveTimeoutException timeout, int threads) {
        this(timeout.lowerBound(), timeout.upperBound(), timeout.effort(), threads);
    }

    String summary() {
        return "timed out after " + Units.time(effort.elapsed());
    }

    String bounds() {
        return "at least " + lowerBound + ", at most " + upperBound;
    }

    /** Adds this report's keys. */
    JsonObject json(JsonObject json) {
        json.put("lowerBound", lowerBound.toString()).put("upperBound", upperBound.toString());
        return SolveReport.addEffort(json, effort, threads);
    }

    void print(PrintWriter out) {
        out.println(
                lowerBound.equals(upperBound)
                        ? "The value is known, but not all that was asked."
                        : "Not solved in time.");
        SolveReport.print(out, "Proven", bounds());
        SolveReport.printCost(out, effort, threads);
    }
}
