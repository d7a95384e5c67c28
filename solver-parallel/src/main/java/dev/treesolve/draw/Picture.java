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
import org.jspecify.annotations.Nullable;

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
 */
public final class Picture {
    private final @Nullable Verdict verdict;
    private final int nodesDrawn;
    private final int nodesUnsolved;
    private final boolean whole;
    private final OptionalLong leavesRead;
    private final List<String> heading;

    private Picture(Sketch sketch, @Nullable Replay replay, String... remarks) {
        this.verdict = sketch.root.verdict;
        this.nodesDrawn = sketch.nodes().size();
        this.nodesUnsolved = sketch.unsolvedNodes();
        this.whole = sketch.isWhole();
        this.leavesRead = replay == null ? OptionalLong.empty() : replay.leavesRead;
        this.heading = Stream.concat(Captions.heading(sketch, replay).stream(), Stream.of(remarks))
                .toList();
    }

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
        Sketch sketch = sketch(solver, tree, file, options.timeout().orElse(Budget.TIME));
        Optional<Replay> replay = options.algorithm()
                .map(algorithm ->
                        new Replay(solver, sketch, algorithm, options.seed().orElse(0)));
        return write(sketch, replay.orElse(null), file);
    }

    /** Draws a game from a position, with so long to search for the colours. It plays out little more than it shows. */
    public static <S, M> Picture draw(Solver solver, Game<S, M> game, S state, Path file, Duration time)
            throws IOException {
        return write(sketch(solver, new GameTree<>(game, state), file, time), null, file);
    }

    /**
     * Checks a tree's proof, and draws its strategy: the first player's if it has one, and otherwise the second's. A node's
     * value is what the strategy secures from there.
     */
    public static Picture drawStrategy(Solver solver, Tree tree, Path proof, Path file, Duration time)
            throws IOException, WrongProofException {
        Proofs.Strategy strategy = Proofs.strategy(tree, proof);
        return write(sketch(solver, strategy.tree(), file, time), null, file, Captions.strategy(strategy.player()));
    }

    /** Checks the proof of a game's position, and draws its strategy as for a tree. */
    public static <S, M> Picture drawStrategy(
            Solver solver, Game<S, M> game, S state, Path proof, Path file, Duration time)
            throws IOException, WrongProofException {
        Playbook<S, M> playbook = Proofs.open(game, state, proof);
        Player player = playbook.proof().strategy(Player.FIRST).isPresent() ? Player.FIRST : Player.SECOND;
        Tree strategy = new GameTree<>(new StrategyGame<>(game, state, playbook, player), state);
        return write(sketch(solver, strategy, file, time), null, file, Captions.strategy(player));
    }

    /** Returns the root's value, unless it was not solved in time. */
    public Optional<Value> value() {
        return Optional.ofNullable(verdict).map(Verdict::value);
    }

    /** Returns how many of the tree's nodes the picture shows. */
    public int nodesDrawn() {
        return nodesDrawn;
    }

    /** Returns how many of those are drawn as unknown. */
    public int nodesUnsolved() {
        return nodesUnsolved;
    }

    /** Returns whether every node of the tree is drawn. */
    public boolean isWhole() {
        return whole;
    }

    /** Returns the leaves that the algorithm read, if it finished in time. Retrograde is run only on a tree that is drawn whole. */
    public OptionalLong leavesRead() {
        return leavesRead;
    }

    /** Returns the sentences at the top of the picture: the result, and what is left out or faded. */
    public List<String> heading() {
        return heading;
    }

    private static Sketch sketch(Solver solver, Tree tree, Path file, Duration time) throws IOException {
        Budget budget = Format.of(file).budget().withTime(time, System::nanoTime);
        // A file that cannot be written is refused before any time is spent on it.
        AtomicFile.folderOf(file);
        if (tree instanceof GeneralTree general) {
            if (general.game().payoffSum().isEmpty()) {
                throw new InvalidInputException(
                        "a picture shows which of two players is ahead, and this general game has no such thing");
            }
            return Sketch.of(solver, tree, budget);
        }
        return tree instanceof GameTree
                ? Sketch.of(solver, tree, budget.forAGame())
                : Sketch.of(solver, CheckedTree.of(tree), budget);
    }

    private static Picture write(Sketch sketch, @Nullable Replay replay, Path file, String... remarks)
            throws IOException {
        Picture picture = new Picture(sketch, replay, remarks);
        byte[] content = Format.of(file).write(sketch, picture.heading).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, out -> out.write(content));
        return picture;
    }
}
