package dev.treesolve.cli.command;

import dev.treesolve.cli.report.Report;
import dev.treesolve.tree.Tree;
import java.io.IOException;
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
        Tree tree = tree(open(output));
        console().log("writing {}", output);
        solver.storage(shown()).write(tree, output);
        return print(wrote(output, new Report()));
    }
}
