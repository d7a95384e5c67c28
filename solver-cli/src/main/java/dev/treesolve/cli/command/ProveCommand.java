package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.ProofReport;
import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.proof.Certificate;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "prove", description = "Find each player's strategy, which together prove the value.")
final class ProveCommand extends SourceCommand {
    /** A tree can be easy to prove, and yet far too large to count. */
    private static final Duration TIME_TO_COUNT = Duration.ofSeconds(10);

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the proof, for verify to check.")
    private @Nullable Path output;

    @Option(names = "--smallest", description = "Find the strategies with the fewest leaves: the game's complexity.")
    private boolean smallest;

    @Option(
            names = "--at-least",
            paramLabel = "V",
            description = "Only prove whether the first player gets at least V, which takes one strategy.")
    private @Nullable Value atLeast;

    @Option(names = "--weak", description = "In a game with margins, only prove who wins.")
    private boolean weak;

    @Option(names = "--timeout", paramLabel = "TIME", description = "Give up after, say, 30s or 5m, and write nothing.")
    private @Nullable Duration timeout;

    @Override
    int run() throws IOException {
        long seed = solvers().seedOrFresh();
        Deadline deadline = new Deadline(timeout);
        try {
            Subject subject = open(output, deadline);
            Report report = subject instanceof Subject.OfGame<?, ?> position && !smallest
                    ? proveGame(position, deadline.limit(shown().withSeed(seed).withWeak(weak)))
                    : proveTree(subject.tree(solver, deadline.limit(shown())), seed, deadline);
            if (output != null) {
                report.say("Wrote " + output + ".");
            }
            return print(report.put("seed", seed));
        } catch (SolveTimeoutException step) {
            throw new SolveTimeoutException(step.lowerBound(), step.upperBound(), deadline.total(step.effort()));
        }
    }

    private <S, M> Report proveGame(Subject.OfGame<S, M> position, Options options) throws IOException {
        Certificate proof = atLeast == null
                ? solver.prove(position.game(), position.state(), output, options)
                : solver.proveAtLeast(position.game(), position.state(), atLeast, output, options);
        return ProofReport.report("Proved.", proof);
    }

    private Report proveTree(Tree tree, long seed, Deadline deadline) throws IOException {
        if (weak && (atLeast != null || tree.scale().kind() == Scale.Kind.SCORE)) {
            throw new InvalidInputException(
                    "--weak is for a game, without --smallest; for a tree of scores, use --at-least");
        }
        Options options = deadline.limit(shown().withSeed(seed).withSmallestProof(smallest));
        Certificate proof = atLeast == null
                ? solver.prove(tree, output, options)
                : solver.proveAtLeast(tree, atLeast, output, options);
        if (!smallest) {
            return ProofReport.report("Proved, with seed " + seed + ".", proof);
        }
        Report report = ProofReport.report(
                "Found the smallest proof" + (atLeast == null ? ", whose size is the game's complexity." : "."), proof);
        try {
            TreeInfo whole = solver.storage(deadline.limit(shown().withTimeout(TIME_TO_COUNT)))
                    .measure(tree);
            String size =
                    Units.count(whole.leaves(), "leaf", "leaves") + ", " + Units.count(whole.nodes(), "node", "nodes");
            return report.put("nodes", whole.nodes())
                    .put("leaves", whole.leaves())
                    .show("Whole tree", () -> size);
        } catch (SolveTimeoutException | TooLargeException uncountable) {
            return report.show("Whole tree", () -> "too large to count");
        }
    }
}
