package dev.treesolve.draw;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.game.Game;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.proof.Playbook;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * Draws a solved tree, and tells what the picture shows.
 *
 * <pre>{@code
 * Picture.draw(solver, Trees.parse("[[3,12,8],[2,4,6]]"), Path.of("tree.svg"), Algorithm.ALPHA_BETA, 0);
 * }</pre>
 *
 * <p>A large tree is drawn in part, and a node that a few seconds do not solve is drawn as unknown, so any tree gives a
 * small file soon.
 *
 * <p>Threading: instances are immutable. Any number of threads may draw at once, on one solver or several, though they
 * then compete for the time that solves nodes. A call blocks its caller, and touches the tree no more once it has
 * returned or thrown. Like the solver's own jobs, it throws {@link CancellationException} when it is interrupted.
 *
 * @param value the root's value, unless it was not solved in time
 * @param nodesDrawn how many of the tree's nodes the picture shows
 * @param nodesUnsolved how many of those are drawn as unknown
 * @param isWhole whether every node of the tree is drawn
 * @param leavesRead those that the algorithm read, if it finished in time. Retrograde is run only on a tree that is drawn whole
 * @param heading the sentences at the top of the picture: the result, and what is left out or faded
 */
public record Picture(
        Optional<Value> value,
        int nodesDrawn,
        int nodesUnsolved,
        boolean isWhole,
        OptionalLong leavesRead,
        List<String> heading) {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(6);

    /**
     * Draws a tree in the format of the file's extension: {@code .svg}, {@code .html} or {@code .dot}. The file is
     * replaced whole or not at all.
     *
     * @throws InvalidInputException if the extension is none of these
     */
    public static Picture draw(Solver solver, Tree tree, Path file) throws IOException {
        return draw(solver, tree, file, Options.DEFAULTS);
    }

    /** Draws a tree, and shows what an algorithm learns and skips when it runs on one thread with this seed. */
    public static Picture draw(Solver solver, Tree tree, Path file, Algorithm algorithm, long seed) throws IOException {
        return draw(
                solver, tree, file, Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed));
    }

    /**
     * Draws a tree by three of the options. The timeout is the time for finding colours. An algorithm then has half as
     * long again, with the seed or else 0, on one thread. Nodes show what it learns, and what it skips is faded.
     */
    public static Picture draw(Solver solver, Tree tree, Path file, Options options) throws IOException {
        Duration time = options.timeout().orElse(DEFAULT_TIME);
        Sketch sketch = sketch(solver, tree, file, time);
        if (options.algorithm().isEmpty()) {
            return write(sketch, file, OptionalLong.empty());
        }
        Algorithm algorithm = options.algorithm().get();
        long seed = options.seed().orElse(0);
        OptionalLong leavesRead = Replay.run(solver, sketch, algorithm, seed, time.dividedBy(2));
        return write(sketch, file, leavesRead, Captions.search(algorithm, seed, leavesRead));
    }

    /** Draws a game from a position, with so long to search for the colours. It plays out little more than it shows. */
    public static <S, M> Picture draw(Solver solver, Game<S, M> game, S state, Path file, Duration time)
            throws IOException {
        return write(sketch(solver, new GameTree<>(game, state), file, time), file, OptionalLong.empty());
    }

    /**
     * Checks a tree's proof, and draws its strategy: the first player's if it has one, and otherwise the second's. A node's
     * value is what the strategy secures from there.
     */
    public static Picture drawStrategy(Solver solver, Tree tree, Path proof, Path file, Duration time)
            throws IOException, WrongProofException {
        Proofs.Strategy strategy = Proofs.strategy(tree, proof);
        return write(
                sketch(solver, strategy.tree(), file, time),
                file,
                OptionalLong.empty(),
                Captions.strategy(strategy.player()));
    }

    /** Checks the proof of a game's position, and draws its strategy as for a tree. */
    public static <S, M> Picture drawStrategy(
            Solver solver, Game<S, M> game, S state, Path proof, Path file, Duration time)
            throws IOException, WrongProofException {
        Playbook<S, M> playbook = Proofs.open(game, state, proof);
        Player player = playbook.proof().strategy(Player.FIRST).isPresent() ? Player.FIRST : Player.SECOND;
        Tree strategy = new GameTree<>(new StrategyGame<>(game, state, playbook, player), state);
        return write(sketch(solver, strategy, file, time), file, OptionalLong.empty(), Captions.strategy(player));
    }

    private static Sketch sketch(Solver solver, Tree tree, Path file, Duration time) throws IOException {
        Budget budget = Format.of(file) == Format.HTML ? Budget.PAGE : Budget.STILL;
        // A file that cannot be written is refused before any time is spent on it.
        AtomicFile.folderOf(file);
        if (tree instanceof GeneralTree general && general.game().payoffSum().isEmpty()) {
            throw new InvalidInputException(
                    "a picture shows which of two players is ahead, and this general game has no such thing");
        }
        boolean isOurs = tree instanceof GeneralTree || tree instanceof GameTree;
        return new Sketch(solver, isOurs ? tree : CheckedTree.of(tree), budget, time);
    }

    private static Picture write(Sketch sketch, Path file, OptionalLong leavesRead, String... remarks)
            throws IOException {
        List<String> heading = Stream.concat(Captions.heading(sketch).stream(), Stream.of(remarks))
                .toList();
        byte[] content = Format.of(file).write(sketch, heading).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, out -> out.write(content));
        Optional<Value> value = Optional.ofNullable(sketch.root.verdict).map(Verdict::value);
        return new Picture(value, sketch.nodes().size(), sketch.unsolvedNodes(), sketch.isWhole(), leavesRead, heading);
    }
}
