package dev.treesolve.games.common;

import dev.treesolve.game.NamedGame;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.TooLargeException;

/** A game that a spec names. Its {@code toString} is that spec, from which a table's file can make it again. */
public abstract class BuiltInGame<S, M> implements NamedGame<S, M> {
    /** The code of every position that the start cannot lead to. No table holds it. */
    public static final long FOREIGN = -1;

    private final String spec;

    protected BuiltInGame(Spec spec) {
        this.spec = spec.text();
    }

    /** Returns the refusal of a table whose positions cannot be numbered. */
    protected final TooLargeException tooManyPositions() {
        return new TooLargeException(
                spec + ": too many positions for a table, whose codes have 64 bits; start nearer the end of the game");
    }

    @Override
    public final String toString() {
        return spec;
    }
}
