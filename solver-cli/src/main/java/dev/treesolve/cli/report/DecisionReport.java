package dev.treesolve.cli.report;

import dev.treesolve.solver.Effort;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.Optional;

/**
 * The answer to {@code --at-least}, and its printing.
 *
 * @param move secures the answer, if that favours the mover
 */
public record DecisionReport(Value atLeast, boolean holds, Optional<MoveName> move, Effort effort, int threads)
        implements Printable {
    static String claim(Value atLeast, boolean holds) {
        return (holds ? "at least " : "less than ") + atLeast.toDisplayString();
    }

    @Override
    public JsonObject json(JsonObject json) {
        json.put("atLeast", atLeast.toString()).put("holds", holds);
        move.ifPresent(best -> best.addAsBest(json));
        return SolveReport.addEffort(json, effort, threads);
    }

    @Override
    public void print(PrintWriter out) {
        out.println((holds ? "Yes" : "No") + ": with best play the value is " + claim(atLeast, holds) + ".");
        move.ifPresent(best -> TextTable.printField(
                out, "Secured by", best + Particulars.whoseMove(holds ? Player.FIRST : Player.SECOND)));
        SolveReport.printCost(out, effort, threads);
    }

    @Override
    public String listed(String position) {
        return position + " " + holds;
    }
}
