package dev.treesolve.cli;

import dev.treesolve.solver.Move;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A move as it is printed. Its index counts from 0, and is shown counted from 1. */
record ShownMove(int index, @Nullable String label, Value value, OptionalInt remoteness) {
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
        return remoteness.isEmpty() ? json : json.put("remoteness", remoteness);
    }

    /** Prints a blank line and a row for each move, and marks those that are as good as the best. */
    static void print(PrintWriter out, List<ShownMove> all, ShownMove best) {
        out.println();
        boolean timed = all.stream().anyMatch(move -> move.remoteness().isPresent());

        TextTable table =
                new TextTable(timed ? List.of("move", "value", "plies left", "") : List.of("move", "value", ""));
        for (ShownMove move : all) {
            List<String> cells =
                    new ArrayList<>(List.of(move.name(), move.value().toString()));
            if (timed) {
                cells.add(
                        move.remoteness().isEmpty()
                                ? ""
                                : Integer.toString(move.remoteness().getAsInt()));
            }
            cells.add(move.value().equals(best.value()) && move.remoteness().equals(best.remoteness()) ? "best" : "");
            table.add(cells);
        }
        table.print(out);
    }
}
