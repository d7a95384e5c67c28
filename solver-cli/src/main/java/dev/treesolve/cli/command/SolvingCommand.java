package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.answer.SearchReport;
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
import java.util.function.Function;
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

    abstract Answer solve(Subject subject, Deadline deadline) throws IOException;

    /** Opens the source, solves it and prints the answer. {@code ifUnread} reports a timeout that comes before any search. */
    final int solveSource(SearchReport ifUnread) throws IOException {
        checkOutput(checkpoint);
        Deadline deadline = new Deadline(timeout);
        Subject subject;
        try {
            subject = inputs().subject(source, deadline);
        } catch (SolveTimeoutException unread) {
            Algorithm chosen = algorithm == null ? Algorithm.AUTO : algorithm;
            return print(
                    ifUnread.timedOut(unread, deadline.effort(chosen, solvers().seedOrFresh(), 0, 0)));
        }
        boolean resumes = checkpoint != null && Files.exists(checkpoint);
        Answer answer = solve(subject, deadline);
        if (resumes) {
            answer.report().say("Resumed from a checkpoint, so the cost is only this run's.");
        }
        return print(answer);
    }

    /** Fixes only what the user chose, since a checkpoint supplies the rest. */
    final Options chosen(Options base) {
        Options options = (algorithm == null ? base : base.withAlgorithm(algorithm)).withWeak(weak);
        Long seed = solvers().seed;
        return seed == null ? options : options.withSeed(seed);
    }

    /** Runs a search under {@code --checkpoint}, if that was given, so that Ctrl-C waits for the last save. */
    final Answer saving(Options options, Function<Options, Answer> search) throws IOException {
        Path file = checkpoint;
        if (file == null) {
            return search.apply(options);
        }
        return Writing.guard(file, () -> {
            try {
                return search.apply(
                        options.withCheckpoint(file, inputs().userCode.origin()).withName(source));
            } catch (CancellationException interrupted) {
                // The process ends as soon as this job does, so it must be said here.
                console().complain("interrupted; progress is saved in " + file);
                throw interrupted;
            }
        });
    }
}
