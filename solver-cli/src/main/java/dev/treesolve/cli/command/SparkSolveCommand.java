package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "solve",
        description = {
            "Solve a generated tree, a game, a java: source, or a file that all executors can read.",
            "Spark's own start does not count toward --timeout, and a --checkpoint is on this machine."
        })
final class SparkSolveCommand extends SolvingCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @ParentCommand
    private SparkCommand spark;

    @Override
    int run() throws IOException {
        SparkCommand.refusePipe(source);
        Answer ifUnread = new Answer();
        ifUnread.report.put("sparkTasks", 0);
        return solveSource(ifUnread, 0);
    }

    @Override
    Answer solve(Subject subject, Options options, Deadline deadline) throws IOException {
        RemoteSource remote = SparkCommand.remoteSource(source, subject, inputs());
        // The time left is taken now, so the seconds that Spark needs to start do not count.
        Options limited = deadline.limit(options);
        try (Cluster cluster = spark.connect(source, solver.threads(), inputs())) {
            Answer answer = ask(cluster, remote, subject, limited);
            answer.report.put("sparkTasks", cluster.tasksStarted());
            return answer;
        }
    }

    /** Executors join while the job runs, so the slots are counted after it. */
    private Answer ask(Cluster cluster, RemoteSource remote, Subject subject, Options options) {
        try {
            if (atLeast != null) {
                Decision<MoveName> decision = subject.named(cluster.isAtLeast(remote, atLeast, options));
                return new Answer().decided(atLeast, decision).cost(decision.effort(), cluster.slots());
            }
            ClusterSolution found = cluster.solve(remote, options);
            return new Answer()
                    .solved(subject, found.value(), found.outcome(), List.of(), found.remoteness())
                    .bestMove(subject, found.bestMove())
                    .colours(found.colours())
                    .cost(found.effort(), cluster.slots());
        } catch (SolveTimeoutException timedOut) {
            return new Answer().timedOut(timedOut, timedOut.effort(), cluster.slots());
        }
    }
}
