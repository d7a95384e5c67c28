package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.TableReport;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.solver.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "table", description = "Make the table of a game that goes level by level, such as connect4.")
final class SparkTableCommand extends SourceCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @ParentCommand
    private SparkCommand spark;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the table, for query to read.")
    private @Nullable Path output;

    @Option(names = "--by-remoteness", description = "As for table.")
    private boolean byRemoteness;

    @Override
    public Integer call() throws IOException {
        protectSource(output);
        Subject subject = SparkCommand.open(source, inputs(), new Deadline(null));
        if (subject instanceof Subject.OfGame<?, ?> game) {
            game.requireCodec();
        }
        RemoteSource remote = SparkCommand.remoteSource(source, subject, inputs());
        Path file = output != null ? output : Files.createTempFile("treesolve", ".table");
        try (Cluster cluster = spark.connect(source, solvers(), inputs());
                ProgressDisplay progress = console().progress()) {
            long start = System.nanoTime();
            Table<?, ?> table = Writing.guard(file, () -> cluster.tabulate(remote, file, progress.options()));
            progress.erase();
            new TableReport(table, (System.nanoTime() - start) / 1e9, byRemoteness)
                    .print(console(), output, json -> json.put("sparkTasks", cluster.tasksStarted()));
            return ExitStatus.DONE;
        } finally {
            if (output == null) {
                Files.deleteIfExists(file);
            }
        }
    }
}
