package dev.treesolve.rules;

import dev.treesolve.game.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position on the path of a {@link RulesCursor}. It is used again for the next position at the same ply. */
final class Visit<S, M> {
    final @Nullable Visit<S, M> before;
    final int ply;

    S state;

    @Nullable
    List<M> moves;

    /** How many moves the rules gave, before any were left out. */
    int legalMoves;

    /** The size that {@link #moves} must keep. */
    int listed;

    /** Whether {@link #moves} is what {@link Game#order} made of them. */
    boolean isOrdered;

    @Nullable
    Visit<S, M> after;

    Visit(@Nullable Visit<S, M> before, S state) {
        this.before = before;
        this.ply = before == null ? 0 : before.ply + 1;
        this.state = state;
    }

    void list(List<M> found) {
        moves = found;
        listed = found.size();
    }
}
