package dev.treesolve.cli.report;

import dev.treesolve.solver.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A finished table's figures, and their printing. */
public record TableReport(Table<?, ?> table, double seconds, boolean byRemoteness) {
    /** {@code file} is where the table was written, if it was. */
    public void print(Console console, @Nullable Path file, UnaryOperator<JsonObject> moreKeys) throws IOException {
        long bytes = file == null ? 0 : Files.size(file);
        console.print(
                json -> moreKeys.apply(
                        file == null
                                ? json(json)
                                : json(json).put("file", file.toString()).put("bytes", bytes)),
                out -> print(out, file == null ? null : Units.printable(file.toString()) + ", " + Units.bytes(bytes)));
    }

    private JsonObject json(JsonObject json) {
        List<Table.Counts> rows = table.countsByRemoteness();
        json.putValue(table.value()).put("positions", table.counts().positions());
        addCounts(json, table.counts())
                .put("maxRemoteness", rows.isEmpty() ? null : rows.size() - 1)
                .put("seconds", seconds);
        return byRemoteness
                ? json.put(
                        "byRemoteness",
                        rows.stream()
                                .map(row -> addCounts(new JsonObject(), row))
                                .toList())
                : json;
    }

    private static JsonObject addCounts(JsonObject json, Table.Counts counts) {
        return json.put("moverWins", counts.moverWins())
                .put("moverLoses", counts.moverLoses())
                .put("draws", counts.draws());
    }

    private void print(PrintWriter out, @Nullable String written) {
        Table.Counts all = table.counts();
        List<Table.Counts> rows = table.countsByRemoteness();
        TextTable.printField(out, "Value", table.value().toDisplayString());
        TextTable.printField(
                out,
                "Positions",
                Units.count(all.positions()) + ": the mover wins " + Units.count(all.moverWins()) + ", loses "
                        + Units.count(all.moverLoses()) + " and draws " + Units.count(all.draws()));
        if (!rows.isEmpty()) {
            TextTable.printField(out, "Longest", Units.count(rows.size() - 1L, "ply", "plies") + " to the end");
        }
        TextTable.printField(out, "Time", Units.time(seconds));
        if (written != null) {
            TextTable.printField(out, "Wrote", written);
        }
        if (byRemoteness) {
            out.println();
            TextTable.print(
                    out,
                    List.of("plies left", "mover wins", "mover loses", "draws"),
                    new MappedList<>(rows.size(), plies -> cells(plies, rows.get(plies))));
        }
    }

    private static List<String> cells(int plies, Table.Counts row) {
        return LongStream.of(plies, row.moverWins(), row.moverLoses(), row.draws())
                .mapToObj(Units::count)
                .toList();
    }
}
