package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.TableReport;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "table", description = "Find the value and remoteness of every position of a game or a tree.")
final class TableCommand extends SourceCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the table, for query to read.")
    private @Nullable Path output;

    @Option(names = "--by-remoteness", description = "Also count the positions of each remoteness.")
    private boolean byRemoteness;

    @Override
    public Integer call() throws IOException {
        protectSource(output);
        Subject subject = inputs().subject(source);
        long start = System.nanoTime();
        Table<?, ?> table;
        try (Solver solver = solvers().create();
                ProgressDisplay progress = console().progress()) {
            table = subject.tabulate(solver, progress.options());
        }
        TableReport report = new TableReport(table, (System.nanoTime() - start) / 1e9, byRemoteness);
        Path file = output;
        if (file != null) {
            Writing.guard(file, () -> {
                table.write(file);
                return file;
            });
        }
        report.print(console(), file, json -> json);
        return ExitStatus.DONE;
    }
}
