package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A command that works on a SOURCE, with a solver. */
@SuppressWarnings("NullAway.Init") // picocli sets the source, and call() the solver.
abstract class SourceCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "A file, - for standard input, a generator, a game or java: (see below).")
    String source;

    Solver solver;

    private Closeable writing = () -> {};

    /** Returns the exit status. */
    abstract int run() throws IOException, WrongProofException;

    @Override
    public final Integer call() throws IOException, WrongProofException {
        try (Solver own = solvers().create()) {
            solver = own;
            return run();
        } finally {
            writing.close();
        }
    }

    /** Prints the result. The output file is complete by now, so Ctrl-C need not wait for a slow reader. */
    int print(Report report) throws IOException {
        writing.close();
        console().print(report);
        return ExitStatus.DONE;
    }

    /** Opens the source. It first refuses an output that cannot be written or would replace the source, and then guards it. */
    Subject open(@Nullable Path output, Deadline deadline) throws IOException {
        inputs().checkOutput(output, List.of(source));
        Subject subject = inputs().subject(source, deadline);
        if (output != null) {
            writing = new Writing(output);
        }
        return subject;
    }

    Subject open(@Nullable Path output) throws IOException {
        return open(output, new Deadline(null));
    }

    static Report wrote(Path output, Report report) throws IOException {
        long bytes = Files.size(output);
        return report.put("file", output.toString())
                .put("bytes", bytes)
                .say("Wrote " + output + " (" + Units.bytes(bytes) + ").");
    }

    /** Returns options that show a job's progress, until something is printed. */
    Options shown() {
        return console().progress().options();
    }

    Tree tree(Subject subject) {
        return subject.tree(solver, shown());
    }

    /** Opens a source that must be a game. Standard input is then left for its positions. */
    Subject.OfGame<?, ?> game(String otherwise) throws IOException {
        if (!source.equals("-") && inputs().subject(source) instanceof Subject.OfGame<?, ?> start) {
            return start;
        }
        throw new InvalidInputException(otherwise);
    }
}
