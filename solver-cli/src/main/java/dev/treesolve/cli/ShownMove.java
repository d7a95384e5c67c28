package dev.treesolve.cli;

import dev.treesolve.solver.Move;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A move as it is printed. Its index counts from 0, and is shown counted from 1. */
record ShownMove(int index, @Nullable String label, Value value, OptionalInt remoteness, List<String> payoffs) {
    ShownMove(int index, @Nullable String label, Value value, OptionalInt remoteness) {
        this(index, label, value, remoteness, List.of());
    }

    static ShownMove of(Move move) {
        return new ShownMove(move.index(), move.label(), move.value(), OptionalInt.empty());
    }

    String name() {
        String number = Integer.toString(index + 1);
        return label == null || label.equals(number) ? number : number + " (" + Units.printable(label) + ")";
    }

    JsonObject json() {
        JsonObject json =
                new JsonObject().put("move", index + 1).put("label", label).put("value", value.toString());
        if (!payoffs.isEmpty()) {
            json.put("payoffs", payoffs);
        }
        return remoteness.isEmpty() ? json : json.put("remoteness", remoteness);
    }

    /** Prints a blank line and a row for each move, and marks those that are as good as the best. */
    static void print(PrintWriter out, List<ShownMove> all, @Nullable ShownMove best) {
        boolean timed = all.stream().anyMatch(move -> move.remoteness.isPresent());
        String worth = all.get(0).payoffs.isEmpty() ? "value" : "payoffs";
        TextTable table = new TextTable(timed ? List.of("move", worth, "plies left", "") : List.of("move", worth, ""));
        for (ShownMove move : all) {
            List<String> cells = new ArrayList<>(List.of(move.name(), move.worth()));
            if (timed) {
                cells.add(move.remoteness.isEmpty() ? "" : Integer.toString(move.remoteness.getAsInt()));
            }
            cells.add(
                    best != null && move.worth().equals(best.worth()) && move.remoteness.equals(best.remoteness)
                            ? "best"
                            : "");
            table.add(cells);
        }
        out.println();
        table.print(out);
    }

    private String worth() {
        return payoffs.isEmpty() ? value.toString() : String.join(", ", payoffs);
    }
}
