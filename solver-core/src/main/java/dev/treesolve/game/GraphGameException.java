package dev.treesolve.game;

import dev.treesolve.tree.InvalidInputException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An adjacency list that was read as a tree has cycles or dead ends, and so is no tree. It is a sound {@link #game}.
 *
 * <p>Threading: immutable.
 */
public final class GraphGameException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable NamedGame<?, ?> game;

    /** Creates the exception. */
    public GraphGameException(String message, NamedGame<?, ?> game) {
        super(message);
        this.game = game;
    }

    /** Returns the game, whose moves are named for the nodes that they lead to. It does not survive serialisation. */
    public NamedGame<?, ?> game() {
        return Objects.requireNonNull(game, "the game was not serialised");
    }
}
