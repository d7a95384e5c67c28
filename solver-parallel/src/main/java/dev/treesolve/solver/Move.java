package dev.treesolve.solver;

import dev.treesolve.search.game.MoveDigest;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A move, and its exact worth.
 *
 * <p>Threading: immutable, if its move is.
 *
 * @param move the game's own move; in a tree, the same as its index
 * @param index its place among the moves of its node or position, counted from 0
 * @param label its label in a tree, or null if it has none; in a game, the move's {@code toString}
 * @param value the result of best play after it, from the first player's side
 * @param remoteness the plies from the position that it leads to until the end, where that is known
 * @param payoffs as in {@link Result#payoffs}
 * @param <M> the game's type of move, or {@link Integer} for a tree
 */
public record Move<M>(
        M move, int index, @Nullable String label, Value value, OptionalInt remoteness, List<Value> payoffs) {
    /** Creates a move that is not a general game's. */
    public Move(M move, int index, @Nullable String label, Value value, OptionalInt remoteness) {
        this(move, index, label, value, remoteness, List.of());
    }

    /** Finds a game's move, such as a {@link Decision}'s, among the legal ones, even if it has no {@code equals}; or returns -1. */
    public static int indexOf(List<?> legal, Object move) {
        return MoveDigest.indexOf(legal, move);
    }

    static Move<Integer> ofTree(int index, @Nullable String label, Value value) {
        return new Move<>(index, index, label, value, OptionalInt.empty());
    }

    static <M> Move<M> ofGame(M move, int index, Value value, OptionalInt remoteness) {
        return new Move<>(move, index, String.valueOf(move), value, remoteness);
    }
}
