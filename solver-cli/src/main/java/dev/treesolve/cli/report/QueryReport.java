package dev.treesolve.cli.report;

import dev.treesolve.solver.Table;
import dev.treesolve.tree.Player;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** A position that was looked up in a table, and its printing. Its moves come best first. */
public record QueryReport(Table.Entry<?> entry, Player mover, List<ShownMove> moves) implements Printable {
    @Override
    public JsonObject json(JsonObject json) {
        return json.putValue(entry.value())
                .put("mover", mover)
                .put("remoteness", entry.remoteness())
                .put("moves", MappedList.of(moves, move -> move.json().put("remoteness", move.remoteness())));
    }

    @Override
    public void print(PrintWriter out) {
        TextTable.printField(out, "Value", entry.value().toDisplayString());
        TextTable.printField(
                out,
                "Mover",
                moves.isEmpty() ? "nobody: the game is over" : "the " + JsonObject.name(mover) + " player");
        entry.remoteness().ifPresent(plies -> TextTable.printField(out, "Ends in", Units.count(plies, "ply", "plies")));
        if (!moves.isEmpty()) {
            ShownMove.print(out, moves, Optional.of(moves.get(0).name()));
        }
    }

    @Override
    public String listed(String position) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        TextTable.printField(out, "Position", Units.printable(position));
        print(out);
        return text.toString().stripTrailing();
    }
}
