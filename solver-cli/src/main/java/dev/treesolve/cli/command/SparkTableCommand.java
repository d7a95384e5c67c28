package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.RemoteSource;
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
    int run() throws IOException {
        SparkCommand.refusePipe(source);
        Path file = output != null ? output : Files.createTempFile("treesolve", ".table");
        try {
            Report report = tabulate(open(file), file);
            return print(output == null ? report : wrote(file, report));
        } finally {
            if (output == null) {
                Files.deleteIfExists(file);
            }
        }
    }

    private Report tabulate(Subject subject, Path file) throws IOException {
        if (subject instanceof Subject.OfGame<?, ?> game) {
            game.requireCodec();
        }
        RemoteSource remote = SparkCommand.remoteSource(source, subject, inputs());
        try (Cluster cluster = spark.connect(source, solver.threads(), inputs())) {
            long start = System.nanoTime();
            return describe(cluster.tabulate(remote, file, shown()), start).put("sparkTasks", cluster.tasksStarted());
        }
    }
}
