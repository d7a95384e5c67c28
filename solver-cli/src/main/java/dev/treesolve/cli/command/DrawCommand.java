package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.draw.Picture;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "draw", description = "Draw the coloured tree, and what a search skips.")
final class DrawCommand extends SourceCommand {
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Its extension picks the format: .svg, .html (a page that unfolds) or .dot (Graphviz).")
    private Path output;

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "Show what this search knows and skips on one thread. A page steps through it.")
    private @Nullable Algorithm algorithm;

    @Option(names = "--proof", paramLabel = "FILE", description = "Draw the strategy in a file from prove -o.")
    private @Nullable Path proof;

    @Option(names = "--timeout", paramLabel = "TIME", description = "The time for finding colours. Default: 6s.")
    private Duration timeout = Duration.ofSeconds(6);

    @Override
    int run() throws IOException, WrongProofException {
        if (proof != null && algorithm != null) {
            throw new InvalidInputException(
                    "--proof and --algorithm cannot be used together: a strategy is not searched");
        }
        inputs().checkOutput(output, proof == null ? List.of() : List.of(proof.toString()));
        long seed = solvers().seedOrFresh();
        Subject subject = open(output);
        console().log("drawing {}", output);
        return print(describe(draw(subject, seed), seed));
    }

    /** A search is followed through a tree, so for that a game is unfolded, as it is for the proof of its tree. */
    private Picture draw(Subject subject, long seed) throws IOException, WrongProofException {
        if (subject instanceof Subject.OfGame<?, ?> position
                && algorithm == null
                && (proof == null || Proofs.provesAGame(proof))) {
            return drawGame(position);
        }
        if (proof != null) {
            return Picture.drawStrategy(solver, tree(subject), proof, output, timeout);
        }
        Options options = Options.DEFAULTS.withTimeout(timeout).withSeed(seed);
        return Picture.draw(
                solver, tree(subject), output, algorithm == null ? options : options.withAlgorithm(algorithm));
    }

    private <S, M> Picture drawGame(Subject.OfGame<S, M> position) throws IOException, WrongProofException {
        return proof == null
                ? Picture.draw(solver, position.game(), position.state(), output, timeout)
                : Picture.drawStrategy(solver, position.game(), position.state(), proof, output, timeout);
    }

    private Report describe(Picture picture, long seed) throws IOException {
        long bytes = Files.size(output);
        Report report = new Report()
                .put("file", output.toString())
                .put("bytes", bytes)
                .putValue(picture.value().orElse(null))
                .put("nodesDrawn", picture.nodesDrawn())
                .put("nodesUnsolved", picture.nodesUnsolved())
                .put("whole", picture.isWhole());
        if (algorithm != null) {
            report.put("algorithm", algorithm.toString()).put("seed", seed);
            picture.leavesRead().ifPresent(leaves -> report.put("leavesRead", leaves));
        }
        picture.heading().forEach(report::say);
        return report.say("Wrote " + output + " (" + Units.count(picture.nodesDrawn(), "node", "nodes") + ", "
                + Units.bytes(bytes) + ").");
    }
}
