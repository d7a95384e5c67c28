package dev.treesolve.cli;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Say who wins with best play, and by which move.")
final class SolveCommand extends SourceCommand {
    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "auto (the default), retrograde, randomized or alpha-beta.")
    private @Nullable Algorithm algorithm;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Stop after, say, 500ms, 30s, 5m or 2h, and print the bounds proven.")
    private @Nullable Duration timeout;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save progress to FILE all along, and resume from it if it exists.")
    private @Nullable Path checkpoint;

    @Override
    public Integer call() throws IOException {
        try (Solver solver = program.solver()) {
            Tree tree = program.open(source);
            SolveReport report = new SolveReport(tree, solver.threads());
            program.log("solving on {} threads", solver.threads());
            try {
                report.print(solve(solver, tree), program);
                return ExitStatus.DONE;
            } catch (SolveTimeoutException timedOut) {
                report.print(timedOut, program);
                return ExitStatus.STOPPED;
            }
        }
    }

    private Solution solve(Solver solver, Tree tree) throws IOException {
        try (ProgressDisplay progress = program.progress()) {
            Options options = options(progress.options());
            return checkpoint == null
                    ? solver.solve(tree, options)
                    : Writing.guard(checkpoint, () -> solver.solve(tree, options));
        }
    }

    private Options options(Options base) {
        Options options = base;
        if (algorithm != null) {
            options = options.withAlgorithm(algorithm);
        }
        if (program.seed != null) {
            options = options.withSeed(program.seed);
        }
        if (timeout != null) {
            options = options.withTimeout(timeout);
        }
        return checkpoint == null ? options : options.withCheckpoint(checkpoint);
    }
}
