package dev.treesolve.general;

import dev.treesolve.tree.InvalidInputException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file that was read as a tree holds a sound game that is more than one. The message says where that shows, and {@link
 * #game} is the whole of it, so that a stream need not be read twice.
 *
 * <p>Threading: immutable.
 */
public final class GeneralGameException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable GeneralGame game;

    /** Creates the exception. */
    public GeneralGameException(String message, GeneralGame game) {
        super(message);
        this.game = game;
    }

    /** Returns the game, which does not survive serialisation. */
    public GeneralGame game() {
        return Objects.requireNonNull(game, "the game was not serialised");
    }
}
