package dev.treesolve.cli.command;

import dev.treesolve.Games;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.JsonObject;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.Units;
import dev.treesolve.general.GeneralGameException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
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
    public Integer call() throws IOException {
        protectSource(output);
        long bytes;
        try (Solver solver = solvers().create();
                ProgressDisplay progress = console().progress()) {
            Tree tree = inputs().tree(source);
            console().log("writing {}", output);
            bytes = Writing.guard(output, () -> {
                solver.storage(progress.options()).write(tree, output);
                return Files.size(output);
            });
        } catch (GeneralGameException general) {
            bytes = Writing.guard(output, () -> {
                Games.write(general.game(), output);
                return Files.size(output);
            });
        }
        if (console().json) {
            new JsonObject().put("file", output.toString()).put("bytes", bytes).print(console().out);
        } else {
            console().out.println("Wrote " + Units.printable(output.toString()) + " (" + Units.bytes(bytes) + ").");
        }
        return ExitStatus.DONE;
    }
}
