package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ExitStatus;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command, with its way to the options that all commands share. It returns an {@link ExitStatus}. */
abstract class Subcommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @Spec
    CommandSpec command;

    final Console console() {
        return top().console;
    }

    final Inputs inputs() {
        return top().inputs;
    }

    final SolverOptions solvers() {
        return top().solvers;
    }

    private Treesolve top() {
        return (Treesolve) command.root().userObject();
    }
}
