package dev.treesolve.cli;

import dev.treesolve.cli.command.Treesolve;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.Escapes;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Units;
import dev.treesolve.cli.user.UserFault;
import dev.treesolve.game.GameException;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.DiskFailureException;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import dev.treesolve.tree.TooLargeException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one line and an exit status. Only a fault in a user's code gets more lines. */
final class Failures {
    private static final String MORE_MEMORY = " JAVA_OPTS=-Xmx... sets that limit.";

    private Failures() {}

    static int explainUsage(ParameterException problem, PrintWriter err) {
        String message = problem instanceof UnmatchedArgumentException unmatched
                ? describe(unmatched)
                : String.valueOf(problem.getMessage());
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        err.println("treesolve: " + Escapes.line(message) + " (see '" + command + " --help')");
        return ExitStatus.BAD_INPUT;
    }

    static int explain(Throwable thrown, Treesolve program) {
        if (thrown instanceof Console.NobodyReads) {
            // Main sees the closed output, and says so.
            return ExitStatus.DONE;
        }
        Console console = program.console;
        Throwable problem = thrown instanceof UncheckedIOException ? Objects.requireNonNull(thrown.getCause()) : thrown;
        String message = String.valueOf(problem.getMessage());
        int status = ExitStatus.STOPPED;
        List<String> details = List.of();
        Optional<UserFault> fault =
                problem instanceof OutOfMemoryError ? Optional.empty() : program.inputs.userCode.faultIn(problem);
        if (fault.isPresent()) {
            message = String.valueOf(fault.get().getMessage());
            details = fault.get().details;
            status = ExitStatus.BAD_INPUT;
        } else if (problem instanceof GameException
                && program.inputs.userCode.origin().isEmpty()) {
            // A built-in game's only fault is a cycle, and the long way there helps nobody.
            message = message.replaceFirst(", after the moves .*", "");
            status = ExitStatus.BAD_INPUT;
        } else if (problem instanceof InvalidInputException || problem instanceof GameException) {
            status = ExitStatus.BAD_INPUT;
        } else if (problem instanceof WrongProofException) {
            status = ExitStatus.WRONG_PROOF;
        } else if (problem instanceof SolveTimeoutException timeout) {
            message = "timed out after " + Units.time(timeout.effort().elapsed());
        } else if (problem instanceof TooLargeException) {
            message += message.contains("heap") ? "." + MORE_MEMORY : "";
        } else if (problem instanceof OutOfMemoryError) {
            message = Units.outOfMemory();
        } else if (problem instanceof CancellationException || problem instanceof ClosedByInterruptException) {
            return ExitStatus.INTERRUPTED;
        } else if (problem instanceof DiskFailureException) {
            message = "out of disk space, or the disk failed, so nothing was written to " + message;
        } else if (problem instanceof IOException io) {
            message = describe(io);
            status = ExitStatus.BAD_INPUT;
        } else {
            message = "internal error: " + problem + " (--verbose shows where)";
            status = ExitStatus.FAULT;
            if (console.verbose) {
                StringWriter trace = new StringWriter();
                problem.printStackTrace(new PrintWriter(trace));
                details = trace.toString().lines().toList();
            }
        }
        console.complain(message);
        details.forEach(line -> console.err.println(Escapes.text(line)));
        return status;
    }

    /** Picocli's own guesses go by a word's first letters, and miss most slips. */
    private static String describe(UnmatchedArgumentException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        String word = problem.getUnmatched().stream().findFirst().orElse("");
        if (word.startsWith("-")) {
            String name = word.replaceFirst("=.*", "");
            Optional<String> guess = NearestName.find(name, command.optionsMap().keySet());
            return "unknown option '" + name + "'" + (guess.isEmpty() ? "" : ": did you mean '" + guess.get() + "'?");
        }
        return command.subcommands().isEmpty()
                ? "unexpected argument '" + word + "'"
                : NearestName.complaint("command", word, command.subcommands().keySet());
    }

    private static String describe(IOException problem) {
        if (problem instanceof AccessDeniedException) {
            return problem.getMessage() + ": permission denied";
        }
        boolean bare = problem instanceof NoSuchFileException missing && missing.getReason() == null;
        return problem.getMessage() + (bare ? ": no such file" : "");
    }
}
