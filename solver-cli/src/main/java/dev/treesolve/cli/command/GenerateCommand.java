package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Write a tree to a file, or convert one.")
final class GenerateCommand extends SourceCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Its extension picks the format: .gtree (binary), .txt (brackets), .json or .efg.")
    private Path output;

    @Override
    int run() throws IOException {
        checkOutput(output);
        Subject subject = inputs().subject(source);
        console().log("writing {}", output);
        long bytes = Writing.guard(output, () -> {
            solver.storage(shown()).write(tree(subject), output);
            return Files.size(output);
        });
        return print(new Report()
                .put("file", output.toString())
                .put("bytes", bytes)
                .say("Wrote " + Units.printable(output.toString()) + " (" + Units.bytes(bytes) + ")."));
    }
}
