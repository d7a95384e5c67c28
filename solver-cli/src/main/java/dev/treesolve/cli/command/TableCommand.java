package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "table", description = "Find the value and remoteness of every position of a game or a tree.")
class TableCommand extends SourceCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the table, for query to read.")
    @Nullable
    Path output;

    @Option(names = "--by-remoteness", description = "Also count the positions of each remoteness.")
    private boolean byRemoteness;

    @Override
    int run() throws IOException {
        Subject subject = open(output);
        if (output != null && subject instanceof Subject.OfGame<?, ?> game) {
            game.requireCodec();
        }
        long start = System.nanoTime();
        Table<?, ?> table = subject instanceof Subject.OfGame<?, ?> position
                ? solver.tabulate(position.game(), shown())
                : solver.tabulate(tree(subject), shown());
        Report report = describe(table, start);
        if (output != null) {
            table.write(output);
            wrote(output, report);
        }
        return print(report);
    }

    final Report describe(Table<?, ?> table, long startNanos) {
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        Table.Counts all = table.counts();
        List<Table.Counts> rows = table.countsByRemoteness();
        Report report = new Report()
                .putValue(table.value())
                .show("Value", table.value()::toDisplayString)
                .put("positions", all.positions())
                .put("moverWins", all.moverWins())
                .put("moverLoses", all.moverLoses())
                .put("draws", all.draws())
                .show(
                        "Positions",
                        () -> Units.count(all.positions()) + ": the mover wins " + Units.count(all.moverWins())
                                + ", loses " + Units.count(all.moverLoses()) + " and draws " + Units.count(all.draws()))
                .put(
                        "maxRemoteness",
                        rows.isEmpty() ? null : rows.size() - 1,
                        "Longest",
                        plies -> Units.plies(plies) + " to the end")
                .put("seconds", seconds, "Time", Units::time);
        return byRemoteness
                ? report.putTable("byRemoteness", new MappedList<>(rows.size(), plies -> row(plies, rows.get(plies))))
                : report;
    }

    private static Report row(int plies, Table.Counts counts) {
        return new Report()
                .show("plies left", () -> Units.count(plies))
                .put("moverWins", counts.moverWins(), "mover wins", Units::count)
                .put("moverLoses", counts.moverLoses(), "mover loses", Units::count)
                .put("draws", counts.draws(), "draws", Units::count);
    }
}
