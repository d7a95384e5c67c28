package dev.treesolve.cli;

import dev.treesolve.proof.Proof;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "prove", description = "Find each player's strategy, which together prove the value.")
final class ProveCommand extends SourceCommand {
    /** A tree can be easy to prove, and yet far too large to count. */
    private static final Duration TIME_TO_COUNT = Duration.ofSeconds(30);

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the proof, for verify to check.")
    private @Nullable Path output;

    @Option(names = "--smallest", description = "Find the strategies with the fewest leaves: the game's complexity.")
    private boolean smallest;

    @Override
    public Integer call() throws IOException {
        ProofReport report;
        try (Solver solver = program.solver();
                ProgressDisplay progress = program.progress()) {
            Tree tree = program.open(source);
            Options options = program.seed == null
                    ? progress.options()
                    : progress.options().withSeed(program.seed);
            Writing.Job<Proof> job =
                    () -> smallest ? solver.proveSmallest(tree, output, options) : solver.prove(tree, output, options);
            Proof proof = output == null ? job.run() : Writing.guard(output, job);
            report = new ProofReport(proof, smallest ? measure(solver, tree, options) : null);
        }
        report.print(smallest ? "Found the smallest proof, whose size is the game's complexity." : "Proved.", program);
        if (output != null && !program.json) {
            program.out.println("Wrote " + Units.printable(output.toString()) + ".");
        }
        return ExitStatus.DONE;
    }

    private static @Nullable TreeInfo measure(Solver solver, Tree tree, Options options) {
        try {
            return solver.measure(tree, options.withTimeout(TIME_TO_COUNT));
        } catch (SolveTimeoutException | TooLargeException uncountable) {
            return null;
        }
    }
}
