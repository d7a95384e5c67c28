package dev.treesolve.cli;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Strategy;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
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

    @Option(names = "--all-moves", description = "Also give the exact value of every move.")
    private boolean allMoves;

    @Option(names = "--line", description = "Also give a line of best play, to the end of the game.")
    private boolean line;

    @Override
    public Integer call() throws IOException {
        try (Solver solver = program.solver()) {
            Tree tree = program.open(source);
            SolveReport report = new SolveReport(tree, solver.threads());
            program.log("solving on {} threads", solver.threads());
            boolean resumes = checkpoint != null && Files.exists(checkpoint);
            try {
                Solution solution = solve(solver, tree);
                long start = System.nanoTime() - solution.effort().elapsed().toNanos();
                List<Move> moves = allMoves ? ask(solution, start, Strategy::moves) : null;
                report.print(solution, moves, line ? ask(solution, start, Strategy::line) : null, program);
                if (resumes && !program.json) {
                    program.out.println("Resumed from a checkpoint, so the cost is only this run's.");
                }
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
            if (checkpoint == null) {
                return solver.solve(tree, options);
            }
            String saved = "treesolve: interrupted; progress is saved in " + Units.printable(checkpoint.toString());
            return Writing.guard(checkpoint, () -> {
                try {
                    return solver.solve(tree, options);
                } catch (CancellationException interrupted) {
                    // The process ends as soon as this job does, so it must be said here.
                    progress.erase();
                    program.err.println(saved);
                    throw interrupted;
                }
            });
        }
    }

    /** Asks about the strategy, in whatever time is left. */
    private List<Move> ask(Solution solution, long start, Function<Strategy, List<Move>> question) {
        try (ProgressDisplay progress = program.progress()) {
            Options options =
                    options(progress.options()).withSeed(solution.effort().seed());
            if (timeout != null) {
                Duration left = timeout.minusNanos(System.nanoTime() - start);
                options = options.withTimeout(left.isNegative() ? Duration.ZERO : left);
            }
            return question.apply(solution.strategy(options));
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
