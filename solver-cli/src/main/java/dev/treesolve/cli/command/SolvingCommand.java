package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a solve has in common on this machine and on Spark: its options, its timeout and its checkpoint. */
abstract class SolvingCommand extends SourceCommand {
    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "auto (the default), retrograde, randomized, alpha-beta, negascout or mtdf.")
    @Nullable
    Algorithm algorithm;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Stop after, say, 500ms, 30s, 5m or 2h, and print the bounds proven.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save a tree's or a game's progress to FILE, and resume from it if it exists.")
    @Nullable
    Path checkpoint;

    @Option(
            names = "--at-least",
            paramLabel = "V",
            description = "Only say whether the first player gets at least V, which is often far quicker.")
    @Nullable
    Value atLeast;

    @Option(names = "--weak", description = "In a game, find only who wins: not how soon, or by how much.")
    boolean weak;

    abstract Answer solve(Subject subject, Options options, Deadline deadline) throws IOException;

    /** Opens the source, solves it and prints the answer. {@code ifUnread} has the keys for a timeout that comes before any search. */
    final int solveSource(Answer ifUnread, int threads) throws IOException {
        Deadline deadline = new Deadline(timeout);
        Answer answer;
        try {
            answer = solveSaving(open(checkpoint, deadline), deadline);
        } catch (SolveTimeoutException unread) {
            Algorithm chosen = algorithm == null ? Algorithm.AUTO : algorithm;
            answer = ifUnread.timedOut(unread, deadline.effort(chosen, solvers().seedOrFresh(), 0, 0), threads);
        }
        if (answer.complaint != null) {
            console().complain(answer.complaint);
        }
        print(answer.report);
        return answer.status;
    }

    /** Fixes only what the user chose, since a checkpoint supplies the rest. */
    final Options chosen(Options base) {
        Options options = (algorithm == null ? base : base.withAlgorithm(algorithm)).withWeak(weak);
        Long seed = solvers().seed;
        return seed == null ? options : options.withSeed(seed);
    }

    private Answer solveSaving(Subject subject, Deadline deadline) throws IOException {
        if (checkpoint == null) {
            return solve(subject, chosen(shown()), deadline);
        }
        boolean resumes = Files.exists(checkpoint);
        Options saving =
                chosen(shown()).withCheckpoint(checkpoint, inputs().userCode.origin());
        try {
            Answer answer = solve(subject, saving.withName(source), deadline);
            if (resumes) {
                answer.report.say("Resumed from a checkpoint, so the cost is only this run's.");
            }
            return answer;
        } catch (CancellationException interrupted) {
            // The process ends as soon as this command does, so it must be said here.
            console()
                    .complain("interrupted" + (Files.exists(checkpoint) ? "; progress is saved in " + checkpoint : ""));
            throw interrupted;
        }
    }
}
