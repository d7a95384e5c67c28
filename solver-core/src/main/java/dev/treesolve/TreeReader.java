package dev.treesolve;

import dev.treesolve.game.GraphGameException;
import dev.treesolve.io.Sources;
import dev.treesolve.io.TreeFiles;
import dev.treesolve.io.text.TextFormats;
import dev.treesolve.io.text.notation.PlainBrackets;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.DeadEnd;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Reads trees as {@link Trees} does, with settings for what a text leaves unsaid. A binary file, an {@code .efg} file and
 * a spec leave nothing unsaid, and are refused if any setting is given.
 *
 * <pre>{@code
 * Tree tree = Trees.reader().withBranching(2).parse("[4, 11, -2, 7]");
 * }</pre>
 *
 * <p>Threading: immutable.
 */
public final class TreeReader {
    private final Reading reading;

    TreeReader(Reading reading) {
        this.reading = reading;
    }

    /** Sets who moves at the root of a tree that does not name its movers. Null, the default, is the first player. */
    public TreeReader withRootMover(@Nullable Player mover) {
        return new TreeReader(new Reading(mover, reading.branching(), reading.form(), reading.deadEnd()));
    }

    /** Takes a flat list for the leaves of a uniform tree, whose inner nodes each have so many moves. */
    public TreeReader withBranching(int branching) {
        if (branching < 2) {
            throw new IllegalArgumentException("branching must be at least 2, not " + branching);
        }
        return new TreeReader(
                new Reading(reading.rootMover(), OptionalInt.of(branching), reading.form(), reading.deadEnd()));
    }

    /** Sets the form of the text. With null, the default, it is told by the content, and a text with two sensible readings is refused. */
    public TreeReader withForm(@Nullable Form form) {
        return new TreeReader(new Reading(reading.rootMover(), reading.branching(), form, reading.deadEnd()));
    }

    /** Sets the rule for dead ends, which make an adjacency list {@linkplain GraphGameException a game}. Null refuses them. */
    public TreeReader withDeadEnd(@Nullable DeadEnd rule) {
        return new TreeReader(new Reading(reading.rootMover(), reading.branching(), reading.form(), rule));
    }

    /** Reads a tree from its text. */
    public Tree parse(String text) {
        return parse(text, "text", TextFormats::log);
    }

    /** Reads a tree from a text that messages call {@code name}, and gives any warnings to a listener in place of the log. */
    public Tree parse(String text, String name, Consumer<String> warnings) {
        InputStream in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return Uncheck.get(() -> TextFormats.read(in, name, reading, warnings));
    }

    /**
     * Reads small nested lists of integers, as a JSON library prints them, far sooner than {@link #parse} does, and declines
     * any other text. The tree is held in another way, so a seed gives its search another random order.
     */
    public Optional<Tree> parseQuickly(String text) {
        return reading.branching().isPresent() || (reading.form() != null && !reading.isPlain())
                ? Optional.empty()
                : Optional.ofNullable(
                        PlainBrackets.read(text, Objects.requireNonNullElse(reading.rootMover(), Player.FIRST)));
    }

    /** Reads a file, as {@link Trees#read(Path)} does. */
    public Tree read(Path file) throws IOException {
        return TreeFiles.read(file, reading);
    }

    /** Reads a stream to its end, and leaves it open. Messages call it {@code name}. */
    public Tree read(InputStream in, String name) throws IOException {
        return TreeFiles.read(in, name, reading);
    }

    /** Reads the file of that name if there is one, and otherwise takes it as a spec, as the command line does. */
    public Tree open(String source) throws IOException {
        return Sources.open(source, reading);
    }
}
