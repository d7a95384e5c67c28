package dev.treesolve.cli.report;

import dev.treesolve.solver.Suggestion;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/** A suggested move, and its printing. */
public record SuggestionReport(Suggestion<?> suggestion, Optional<MoveName> move, int threads) implements Printable {
    public static SuggestionReport of(Suggestion<?> suggestion, List<?> legal, int threads) {
        return new SuggestionReport(suggestion, suggestion.bestMove().map(best -> MoveName.of(best, legal)), threads);
    }

    @Override
    public JsonObject json(JsonObject json) {
        move.ifPresentOrElse(
                best -> best.addAsBest(json), () -> json.put("bestMove", null).put("bestMoveLabel", null));
        json.put("exact", suggestion.isExact());
        suggestion.value().ifPresent(json::putValue);
        suggestion.estimate().ifPresent(estimate -> json.put("estimate", estimate));
        return SolveReport.addEffort(json.put("depth", suggestion.depth()), suggestion.effort(), threads);
    }

    @Override
    public void print(PrintWriter out) {
        TextTable.printField(out, "Move", move.map(MoveName::toString).orElse("none: the game is over"));
        suggestion.value().ifPresent(value -> TextTable.printField(out, "Value", value + ", proven"));
        suggestion
                .estimate()
                .ifPresent(estimate -> TextTable.printField(
                        out,
                        "Estimate",
                        estimate + " after " + Units.count(suggestion.depth(), "ply", "plies") + ", not proven"));
        SolveReport.printCost(out, suggestion.effort(), threads);
    }

    @Override
    public String listed(String position) {
        return position + " "
                + move.map(best -> best.label() == null ? best.toString() : Units.printable(best.label()))
                        .orElse("-");
    }
}
