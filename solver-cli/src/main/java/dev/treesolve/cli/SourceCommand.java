package dev.treesolve.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** A command that works on a SOURCE. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class SourceCommand implements Callable<Integer> {
    @ParentCommand
    Treesolve program;

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "A file, - for standard input, or a generator (see below).")
    String source;
}
