package dev.treesolve.rules;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An AND/OR structure as a game: the first player picks at an OR, and wants a true leaf. A move is the child picked. */
public record AndOrGame<N>(
        @Override N start,
        Function<? super N, ? extends List<N>> children,
        Predicate<? super N> isAnd,
        Predicate<? super N> isTrue,
        @Nullable Function<? super N, ?> keys)
        implements Game<N, N> {
    /** Returns the same for one solve, in which a keyed leaf is tested only once. */
    public AndOrGame<N> withSharedLeaves() {
        return keys == null ? this : new AndOrGame<>(start, children, isAnd, new SharedLeaves<>(isTrue, keys), keys);
    }

    @Override
    public List<N> moves(N node) {
        return children.apply(node);
    }

    @Override
    public N play(N node, N child) {
        return child;
    }

    @Override
    public Player mover(N node) {
        return isAnd.test(node) ? Player.SECOND : Player.FIRST;
    }

    /** Scores a leaf 1 or -1. Those count as margins, or the search would read more leaves to find the soonest win. */
    @Override
    public long score(N leaf) {
        return isTrue.test(leaf) ? 1 : -1;
    }

    @Override
    public long lowerBound(N node) {
        return -1;
    }

    @Override
    public long upperBound(N node) {
        return 1;
    }

    @Override
    public @Nullable Object key(N node) {
        return keys == null ? null : keys.apply(node);
    }
}
