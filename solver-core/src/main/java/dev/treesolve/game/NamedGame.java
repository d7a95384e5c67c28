package dev.treesolve.game;

import dev.treesolve.tree.InvalidInputException;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * A game whose positions can be written as text, as those of the built-in games can. Its moves are named by their {@code toString}.
 *
 * <p>Threading: immutable.
 *
 * @param <S> its positions
 * @param <M> its moves
 */
public interface NamedGame<S, M> extends Game<S, M> {
    /**
     * Reads a position.
     *
     * @throws InvalidInputException if it is malformed or illegal; the message names the cause and the place
     */
    S position(String text);

    /**
     * Returns the position that a line of a test set starts with, as {@link #position} takes it.
     *
     * @throws InvalidInputException if what follows may be either a remark or more of the position
     */
    default String positionIn(String line) {
        return line.strip().split("\\s", 2)[0];
    }

    /**
     * Returns a solved position's score as this game's players give it, from the mover's side, if they have one.
     *
     * @param value the position's value, from the first player's side
     * @param remoteness the plies to a win, if known
     */
    default OptionalLong moverScore(S state, long value, OptionalInt remoteness) {
        return OptionalLong.empty();
    }
}
