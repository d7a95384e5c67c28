package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.user.JavaSpec;
import dev.treesolve.game.Chance;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.Recipe;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.tree.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "spark",
        description = "Run solve or table on Apache Spark.",
        subcommands = {SparkSolveCommand.class, SparkTableCommand.class},
        synopsisSubcommandLabel = "solve|table")
final class SparkCommand {
    @Option(
            names = "--master",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            description =
                    "Such as spark://host:7077 (default: spark-submit's, or else --threads cores in this process).")
    private @Nullable String master;

    static void refusePipe(String source) {
        File file = new File(source);
        if (source.equals("-") || (file.exists() && !file.isFile() && !file.isDirectory())) {
            throw new InvalidInputException(
                    "on Spark every executor opens the source itself, so a pipe cannot be used");
        }
    }

    /** The source has been opened here first, so that a bad one is refused before Spark starts. */
    static RemoteSource remoteSource(String source, Subject subject, Inputs inputs) throws IOException {
        if (subject.general().isPresent() || subject.treeOrGame() instanceof Chance) {
            throw new InvalidInputException(
                    source + ": a game with chance, like any general game, does not run on Spark");
        }
        return new RemoteSource(
                subject.treeOrGame(),
                JavaSpec.isOne(source)
                        ? inputs.userCode.recipe(JavaSpec.parse(source))
                        : Recipe.of(source, inputs.reading::open));
    }

    Cluster connect(String source, int localThreads, Inputs inputs) throws IOException {
        Cluster.Classes classes =
                JavaSpec.isOne(source) ? inputs.userCode.classes(JavaSpec.parse(source)) : Cluster.Classes.NONE;
        Cluster cluster = ServiceLoader.load(Cluster.class)
                .findFirst()
                .orElseThrow(
                        () -> new InvalidInputException(
                                "Spark and solver-spark are not on the class path: run ./treesolve in a checkout, or see docs/cluster.md"));
        try {
            cluster.connect(master, localThreads, classes);
        } catch (IOException unshipped) {
            cluster.close();
            throw unshipped;
        }
        return cluster;
    }
}
