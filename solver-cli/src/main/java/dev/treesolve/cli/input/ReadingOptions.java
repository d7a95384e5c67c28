package dev.treesolve.cli.input;

import dev.treesolve.Games;
import dev.treesolve.TreeReader;
import dev.treesolve.Trees;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.DeadEnd;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that say what a tree's text or a game's positions leave unsaid. They travel to Spark's executors. */
public final class ReadingOptions implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final String ONLY_FOR_CONNECT_FOUR = "--first-column is only for connect4";

    @Option(
            names = "--root",
            paramLabel = "max|min",
            scope = ScopeType.INHERIT,
            description = "Who moves at the root of a bracket or JSON tree that does not say (default: max).")
    private @Nullable Player root;

    @Option(
            names = "--branching",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            description = "Read a flat list as the leaves of a tree with N moves at every node.")
    private @Nullable Integer branching;

    @Option(
            names = "--form",
            paramLabel = "plain|adjacency|wrapped",
            scope = ScopeType.INHERIT,
            description = "For a text with two readings: take it literally; read numbers in lists as nodes' ids;"
                    + " or read a lone list after a label, key or mover as that node's children.")
    private @Nullable Form form;

    @Option(
            names = "--dead-end",
            paramLabel = "loses|wins",
            scope = ScopeType.INHERIT,
            description =
                    "In an adjacency list, the result for whoever is to move at a node with no children or value.")
    private @Nullable DeadEnd deadEnd;

    @Option(
            names = "--first-column",
            paramLabel = "0|1",
            scope = ScopeType.INHERIT,
            description = "Count Connect Four's columns from 0, in and out (default: 1).")
    private @Nullable Integer firstColumn;

    /** Returns the name of one of these options that was given, or null if none was. */
    @Nullable
    String anyOption() {
        if (firstColumn != null || deadEnd != null) {
            return deadEnd == null ? "--first-column" : "--dead-end";
        }
        return root != null ? "--root" : branching != null ? "--branching" : form != null ? "--form" : null;
    }

    TreeReader reader() {
        if (firstColumn != null) {
            throw new InvalidInputException(ONLY_FOR_CONNECT_FOUR);
        }
        if (branching != null && branching < 2) {
            throw new InvalidInputException("--branching must be at least 2, not " + branching);
        }
        TreeReader reader = Trees.reader().withRootMover(root).withForm(form).withDeadEnd(deadEnd);
        return branching == null ? reader : reader.withBranching(branching);
    }

    /** Returns the game or the tree that a source names. With an option of trees it is no game, and the reader says why. */
    public Object open(String source) throws IOException {
        if (root != null || branching != null || form != null || deadEnd != null) {
            return reader().open(source);
        }
        Optional<NamedGame<?, ?>> game = firstColumn == null ? Games.open(source) : Optional.of(connectFour(source));
        return game.isPresent() ? game.get() : reader().open(source);
    }

    /** Returns a game like a table's, for reading its positions and naming its moves. */
    @SuppressWarnings("unchecked") // Both are Connect Four.
    public <S, M> NamedGame<S, M> naming(NamedGame<S, M> stored) {
        return firstColumn == null
                ? stored
                : (NamedGame<S, M>) connectFour(stored.toString().replaceFirst("moves\\s*=[^,]*,?", ""));
    }

    private NamedGame<?, ?> connectFour(String spec) {
        if (!spec.matches("\\s*connect4\\s*(:.*)?")) {
            throw new InvalidInputException(ONLY_FOR_CONNECT_FOUR);
        }
        String bare = spec.replaceFirst("[:,\\s]+$", "");
        return Games.named(bare + (bare.contains(":") ? "," : ":") + "first-column=" + firstColumn);
    }
}
