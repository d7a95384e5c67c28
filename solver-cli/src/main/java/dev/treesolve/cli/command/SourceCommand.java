package dev.treesolve.cli.command;

import dev.treesolve.Outputs;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A command that works on a SOURCE. */
@SuppressWarnings("NullAway.Init") // picocli sets the field.
abstract class SourceCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "A file, - for standard input, a generator, a game or java: (see below).")
    String source;

    /** Refuses, before any long work, an output that cannot be written or that would replace the source. */
    void protectSource(@Nullable Path output) throws IOException {
        inputs().protect(source, output);
        if (output != null) {
            Outputs.folderOf(output);
        }
    }
}
