package dev.treesolve.cli;

import dev.treesolve.Trees;
import dev.treesolve.cli.command.Treesolve;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Starts the {@code treesolve} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Each of these spares picocli some loading of classes that no option here needs.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
        // What a user's code prints must not get into the results.
        System.setOut(System.err);
        new VectorModule().start();
        int status = run(args, System.in, writer(FileDescriptor.out), writer(FileDescriptor.err));
        // Threads that a user's code has left would keep the JVM alive. Only Spark on YARN calls this from another
        // thread: it ends the JVM itself, and takes any call of System.exit for a failure, even with status 0.
        if (status != ExitStatus.DONE || Thread.currentThread().getName().equals("main")) {
            System.exit(status);
        }
    }

    static int run(String[] args, InputStream in, PrintWriter out, PrintWriter err) {
        Treesolve program = new Treesolve(in, out, err);
        CommandLine commandLine = program.parser(args)
                .registerConverter(Algorithm.class, Main::algorithm)
                .registerConverter(Player.class, Main::rootMover)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Form.class, Main::form)
                .registerConverter(Duration.class, Units::parseDuration)
                .registerConverter(Value.class, Main::value)
                .registerConverter(Path.class, Main::path)
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .setExecutionStrategy(parsed -> {
                    program.console.setLogLevel();
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setParameterExceptionHandler((problem, ignored) -> Failures.explainUsage(problem, err))
                .setExecutionExceptionHandler((problem, command, parsed) -> Failures.explain(problem, program));
        ClassLoader callersLoader = Thread.currentThread().getContextClassLoader();
        int status;
        try {
            status = commandLine.execute(args);
        } catch (Error problem) {
            status = Failures.explain(problem, program);
        } finally {
            program.console.eraseProgress();
            Thread.currentThread().setContextClassLoader(callersLoader);
        }
        if (out.checkError() && status == ExitStatus.DONE) {
            err.println("treesolve: the result could not be written to standard output");
            status = ExitStatus.STOPPED;
        }
        err.flush();
        return status;
    }

    private static Algorithm algorithm(String name) {
        try {
            return Algorithm.named(name);
        } catch (InvalidInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    /** A value is written as a leaf is. */
    private static Value value(String text) {
        try {
            Tree leaf = Trees.parse(text);
            if (leaf.childCount(leaf.root()) == 0) {
                return leaf.scale().value(leaf.rank(leaf.root()));
            }
        } catch (InvalidInputException notEvenATree) {
            // The reader's message would speak of trees.
        }
        throw new TypeConversionException("expected a value such as 3, -8/5 or 0.25, not '" + text + "'");
    }

    private static Path path(String name) {
        if (name.isEmpty()) {
            throw new TypeConversionException("the file's name is empty");
        }
        if (name.equals("-")) {
            throw new TypeConversionException("this must be a file, not - (write ./- for a file of that name)");
        }
        return Path.of(name);
    }

    private static Form form(String text) {
        if (!text.matches("(?i)plain|adjacency|wrapped")) {
            throw new TypeConversionException("expected plain, adjacency or wrapped, not '" + text + "'");
        }
        return Form.valueOf(text.toUpperCase(Locale.ROOT));
    }

    private static Player rootMover(String name) {
        return switch (name) {
            case "max" -> Player.FIRST;
            case "min" -> Player.SECOND;
            default -> throw new TypeConversionException("expected max or min, not '" + name + "'");
        };
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8), true);
    }
}
