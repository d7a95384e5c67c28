package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.search.transposition.Transpositions;
import java.util.Objects;

/**
 * What searches have learnt about one game's positions. A solve has a table of its own unless {@link Options#withTable}
 * gives it one, which saves work when solves meet the same positions. It starts small and grows as needed. Once it is at
 * its limit it forgets what saved least work, so its size can change the time of a solve, but never its value.
 *
 * <p>Threading: thread-safe. Any number of solves, on any solvers, may share it at once.
 */
public final class TranspositionTable {
    final MemoryBudget budget;
    private final Game<?, ?> game;
    private final Transpositions entries;

    /** Creates a table that may grow to a quarter of the heap, or 2 GiB if that is less. */
    public TranspositionTable(Game<?, ?> game) {
        this(game, MemoryBudget.defaultBytes());
    }

    /**
     * Creates a table that may grow to so many bytes, outside any solver's budget. A position
     * takes 32 bytes, or an estimated 160 if its key, or else its state, does not fit 128 bits.
     */
    public TranspositionTable(Game<?, ?> game, long maxBytes) {
        if (maxBytes < 1) {
            throw new IllegalArgumentException("a table's size must be positive, not " + maxBytes);
        }
        this.game = Objects.requireNonNull(game, "game");
        this.budget = new MemoryBudget(maxBytes);
        this.entries = new Transpositions(budget);
    }

    Transpositions entriesFor(Game<?, ?> solved) {
        if (!game.equals(solved)) {
            throw new IllegalArgumentException("the transposition table was made for another game");
        }
        return entries;
    }
}
