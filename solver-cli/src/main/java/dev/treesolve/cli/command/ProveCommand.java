package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.JsonObject;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.ProofReport;
import dev.treesolve.cli.report.Units;
import dev.treesolve.proof.Certificate;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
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
    public Integer call() throws IOException {
        protectSource(output);
        long seed = solvers().seedOrFresh();
        Deadline deadline = new Deadline(timeout);
        try (Solver solver = solvers().create()) {
            Subject subject = inputs().subject(source, deadline);
            if (subject instanceof Subject.OfGame<?, ?> position && !smallest) {
                return proveGame(solver, position, seed, deadline);
            }
            Tree tree = inputs().tree(subject, deadline);
            if (weak && (atLeast != null || tree.scale().kind() == Scale.Kind.SCORE)) {
                throw new InvalidInputException(
                        "--weak is for a game, without --smallest; for a tree of scores, use --at-least");
            }
            ProofReport report = new ProofReport(prove(solver, tree, seed, deadline));
            if (console().json) {
                JsonObject json = report.json().put("seed", seed);
                TreeInfo whole = smallest ? measure(solver, tree, deadline) : null;
                (whole == null ? json : json.put("nodes", whole.nodes()).put("leaves", whole.leaves()))
                        .print(console().out);
                return ExitStatus.DONE;
            }
            report.print(
                    smallest
                            ? "Found the smallest proof"
                                    + (atLeast == null ? ", whose size is the game's complexity." : ".")
                            : "Proved, with seed " + seed + ".",
                    console().out);
            if (smallest && !console().out.checkError()) {
                console().out.println("Whole tree:     " + describe(measure(solver, tree, deadline)));
            }
            return sayWhatWasWritten();
        } catch (SolveTimeoutException step) {
            throw new SolveTimeoutException(step.lowerBound(), step.upperBound(), deadline.total(step.effort()));
        }
    }

    private <S, M> int proveGame(Solver solver, Subject.OfGame<S, M> position, long seed, Deadline deadline)
            throws IOException {
        Certificate proof;
        try (ProgressDisplay progress = console().progress()) {
            Options options = deadline.limit(progress.options().withSeed(seed).withWeak(weak));
            proof = output == null
                    ? prove(solver, position, options)
                    : Writing.guard(output, () -> prove(solver, position, options));
        }
        ProofReport report = new ProofReport(proof);
        if (console().json) {
            report.json().put("seed", seed).print(console().out);
            return ExitStatus.DONE;
        }
        report.print("Proved.", console().out);
        return sayWhatWasWritten();
    }

    private <S, M> Certificate prove(Solver solver, Subject.OfGame<S, M> position, Options options) throws IOException {
        return atLeast == null
                ? solver.prove(position.game(), position.state(), output, options)
                : solver.proveAtLeast(position.game(), position.state(), atLeast, output, options);
    }

    private int sayWhatWasWritten() {
        if (output != null) {
            console().out.println("Wrote " + Units.printable(output.toString()) + ".");
        }
        return ExitStatus.DONE;
    }

    private Certificate prove(Solver solver, Tree tree, long seed, Deadline deadline) throws IOException {
        try (ProgressDisplay progress = console().progress()) {
            Options options = deadline.limit(progress.options().withSeed(seed).withSmallestProof(smallest));
            return output == null
                    ? prove(solver, tree, options)
                    : Writing.guard(output, () -> prove(solver, tree, options));
        }
    }

    private Certificate prove(Solver solver, Tree tree, Options options) throws IOException {
        return atLeast == null
                ? solver.prove(tree, output, options)
                : solver.proveAtLeast(tree, atLeast, output, options);
    }

    private static String describe(@Nullable TreeInfo whole) {
        return whole == null
                ? "too large to count"
                : Units.count(whole.leaves(), "leaf", "leaves") + ", " + Units.count(whole.nodes(), "node", "nodes");
    }

    private @Nullable TreeInfo measure(Solver solver, Tree tree, Deadline deadline) {
        try (ProgressDisplay progress = console().progress()) {
            return solver.storage(progress.options().withTimeout(deadline.limit(TIME_TO_COUNT)))
                    .measure(tree);
        } catch (SolveTimeoutException | TooLargeException uncountable) {
            return null;
        }
    }
}
