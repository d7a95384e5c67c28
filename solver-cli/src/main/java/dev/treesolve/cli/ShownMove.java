package dev.treesolve.cli;

import dev.treesolve.solver.Move;
import dev.treesolve.tree.Value;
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
}
