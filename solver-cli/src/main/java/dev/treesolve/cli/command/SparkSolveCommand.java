package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Answer;
import dev.treesolve.cli.report.DecisionReport;
import dev.treesolve.cli.report.Printable;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.SolveReport;
import dev.treesolve.cli.report.TimeoutReport;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "solve",
        description = "Solve a generated tree, a game, a java: source, or a file that all executors can read.")
final class SparkSolveCommand extends SourceCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @ParentCommand
    private SparkCommand spark;

    @Option(names = "--algorithm", paramLabel = "NAME", description = "As for solve.")
    private @Nullable Algorithm algorithm;

    @Option(names = "--timeout", paramLabel = "TIME", description = "As for solve. Spark's own start does not count.")
    private @Nullable Duration timeout;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "As for solve. The file is on this machine.")
    private @Nullable Path checkpoint;

    @Option(names = "--at-least", paramLabel = "V", description = "As for solve.")
    private @Nullable Value atLeast;

    @Option(names = "--weak", description = "As for solve.")
    private boolean weak;

    @Override
    public Integer call() throws IOException {
        protectSource(checkpoint);
        Deadline deadline = new Deadline(timeout);
        Subject subject;
        try {
            subject = SparkCommand.open(source, inputs(), deadline);
        } catch (SolveTimeoutException unread) {
            Effort none = deadline.noSearch(
                    algorithm == null ? Algorithm.AUTO : algorithm, solvers().seedOrFresh());
            return console().print(new TimeoutReport(unread, null, none, 0), keys -> keys.put("sparkTasks", 0));
        }
        RemoteSource remote = SparkCommand.remoteSource(source, subject, inputs());
        Checkpointing saving = new Checkpointing(checkpoint, inputs().userCode.origin(), console());
        try (ProgressDisplay progress = console().progress()) {
            // The time left is taken now, so the seconds that Spark needs to start do not count.
            Options options = deadline.limit(
                    solvers().choose(progress.options(), algorithm).withWeak(weak));
            try (Cluster cluster = spark.connect(source, solvers(), inputs())) {
                Printable report = saving.run(options, progress, saved -> ask(cluster, remote, subject, saved));
                progress.erase();
                int status = console().print(report, keys -> keys.put("sparkTasks", cluster.tasksStarted()));
                saving.noteResumption();
                return status;
            }
        }
    }

    private Printable ask(Cluster cluster, RemoteSource remote, Subject subject, Options options) {
        Value threshold = atLeast;
        try {
            if (threshold != null) {
                Decision<Integer> decision = cluster.isAtLeast(remote, threshold, options);
                return new DecisionReport(
                        threshold,
                        decision.holds(),
                        decision.bestMove().map(subject::move),
                        decision.effort(),
                        cluster.slots());
            }
            ClusterSolution solution = cluster.solve(remote, options);
            Answer answer = Answer.of(solution, subject.particulars(solution.value(), solution.remoteness()));
            return new SolveReport(answer, null, null, cluster.slots());
        } catch (SolveTimeoutException timedOut) {
            return new TimeoutReport(timedOut, null, timedOut.effort(), cluster.slots());
        }
    }
}
