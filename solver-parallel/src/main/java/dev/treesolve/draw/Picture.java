package dev.treesolve.draw;

import dev.treesolve.file.AtomicFile;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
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

    private Picture(Sketch sketch, @Nullable Trace trace) {
        this.verdict = sketch.root.verdict;
        this.nodesDrawn = sketch.nodes().size();
        this.nodesUnsolved = sketch.unsolvedNodes();
        this.whole = sketch.isWhole();
        this.leavesRead = trace == null ? OptionalLong.empty() : trace.leavesRead();
        this.heading = List.copyOf(Captions.heading(sketch, trace));
    }

    /**
     * Draws a tree in the format of the file's extension: {@code .svg}, {@code .html} or {@code .dot}. The file is
     * replaced whole or not at all.
     *
     * @throws InvalidInputException if the extension is none of these
     */
    public static Picture draw(Solver solver, Tree tree, Path file) throws IOException {
        return write(sketch(solver, tree, file), null, file);
    }

    /**
     * Draws a tree as {@link #draw(Solver, Tree, Path)} does, and fades what an algorithm never visits when it runs on
     * one thread with this seed. That search has a thread of its own, outside the solver's pool.
     */
    public static Picture draw(Solver solver, Tree tree, Path file, Algorithm algorithm, long seed) throws IOException {
        Objects.requireNonNull(algorithm, "algorithm");
        Sketch sketch = sketch(solver, tree, file);
        return write(sketch, Trace.follow(sketch, algorithm, seed), file);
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

    /** Returns the leaves that the algorithm read, if it finished in time. Retrograde is not run, and has no count. */
    public OptionalLong leavesRead() {
        return leavesRead;
    }

    /** Returns the sentences at the top of the picture: the result, and what is left out or faded. */
    public List<String> heading() {
        return heading;
    }

    private static Sketch sketch(Solver solver, Tree tree, Path file) throws IOException {
        Budget budget = Format.of(file).budget();
        // A file that cannot be written is refused before any time is spent on it.
        AtomicFile.folderOf(file);
        return Sketch.of(solver, tree, budget);
    }

    private static Picture write(Sketch sketch, @Nullable Trace trace, Path file) throws IOException {
        Picture picture = new Picture(sketch, trace);
        byte[] content = Format.of(file).write(sketch, picture.heading).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, channel -> Channels.newOutputStream(channel).write(content));
        return picture;
    }
}
