package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.solver.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(name = "table", description = "Make the table of a game that goes level by level, such as connect4.")
final class SparkTableCommand extends TableCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @ParentCommand
    private SparkCommand spark;

    @Override
    Report tabulate() throws IOException {
        SparkCommand.refusePipe(source);
        Subject subject = inputs().subject(source);
        if (subject instanceof Subject.OfGame<?, ?> game) {
            game.requireCodec();
        }
        RemoteSource remote = SparkCommand.remoteSource(source, subject, inputs());
        Path file = output != null ? output : Files.createTempFile("treesolve", ".table");
        try (Cluster cluster = spark.connect(source, solver.threads(), inputs())) {
            long start = System.nanoTime();
            Table<?, ?> table = Writing.guard(file, () -> cluster.tabulate(remote, file, shown()));
            return describe(table, start).put("sparkTasks", cluster.tasksStarted());
        } finally {
            if (output == null) {
                Files.deleteIfExists(file);
            }
        }
    }
}
