package dev.treesolve.cli.command;

import dev.treesolve.Outputs;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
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

    /** Returns the exit status. */
    abstract int run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        try (Solver own = solvers().create()) {
            solver = own;
            return run();
        }
    }

    /** Refuses, before any long work, an output that cannot be written or that would replace the source. */
    void checkOutput(@Nullable Path output) throws IOException {
        if (output != null) {
            inputs().protect(source, output);
            Outputs.folderOf(output);
        }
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
