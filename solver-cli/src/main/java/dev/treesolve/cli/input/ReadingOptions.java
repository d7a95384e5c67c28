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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that say what a tree's text or a game's positions leave unsaid. They travel to Spark's executors. */
public final class ReadingOptions implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final Pattern CONNECT_FOUR = Pattern.compile("\\s*connect4\\s*(?::(?<settings>.*))?");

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

    /** Returns the name of one of these options that was given, if any was. */
    Optional<String> anyOption() {
        return firstColumn != null ? Optional.of("--first-column") : anyOptionOfTrees();
    }

    private Optional<String> anyOptionOfTrees() {
        if (deadEnd != null) {
            return Optional.of("--dead-end");
        }
        return Optional.ofNullable(
                root != null ? "--root" : branching != null ? "--branching" : form != null ? "--form" : null);
    }

    TreeReader reader() {
        if (firstColumn != null) {
            throw onlyForConnectFour();
        }
        if (branching != null && branching < 2) {
            throw new InvalidInputException("--branching must be at least 2, not " + branching);
        }
        TreeReader reader = Trees.reader().withRootMover(root).withForm(form).withDeadEnd(deadEnd);
        return branching == null ? reader : reader.withBranching(branching);
    }

    /** Returns the game or the tree that a source names. With an option of trees it is no game, and the reader says why. */
    public Object open(String source) throws IOException {
        if (anyOptionOfTrees().isPresent()) {
            return reader().open(source);
        }
        Optional<NamedGame<?, ?>> game =
                firstColumn == null ? Games.open(source) : Optional.of(connectFour(source, setting -> true));
        return game.isPresent() ? game.get() : reader().open(source);
    }

    /** Returns a game like a table's, for reading its positions and naming its moves. */
    @SuppressWarnings("unchecked") // Both are Connect Four.
    public <S, M> NamedGame<S, M> naming(NamedGame<S, M> stored) {
        return firstColumn == null
                ? stored
                : (NamedGame<S, M>) connectFour(
                        stored.toString(), setting -> !setting.strip().startsWith("moves"));
    }

    private NamedGame<?, ?> connectFour(String spec, Predicate<String> keepsSetting) {
        Matcher parts = CONNECT_FOUR.matcher(spec);
        if (!parts.matches()) {
            throw onlyForConnectFour();
        }
        String settings = Stream.of(
                        Objects.requireNonNullElse(parts.group("settings"), "").split(","))
                .filter(setting -> !setting.isBlank() && keepsSetting.test(setting))
                .map(setting -> setting + ",")
                .collect(Collectors.joining());
        return Games.named("connect4:" + settings + "first-column=" + firstColumn);
    }

    private static InvalidInputException onlyForConnectFour() {
        return new InvalidInputException("--first-column is only for connect4");
    }
}
