package dev.treesolve.rules;

import dev.treesolve.array.bits.Specialised;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** Makes cursors for any game. */
public final class Cursors {
    private static final Specialised<Object> ON_STATES =
            new Specialised<>(MethodHandles.lookup(), Object.class, RulesCursor.class);

    private Cursors() {}

    /** Returns a cursor that knows only the rules: every move in its own order, and no keys or bounds. */
    public static <S, M> Cursor<M> plain(Game<S, M> game, S state) {
        return onStates(game, state, null, new MutationWatch<>(game).withLoopSearch(state));
    }

    /** Returns the game's own cursor if it has one, and otherwise one that uses its hooks. */
    public static <S, M> Cursor<M> fastest(Game<S, M> game, S state, KeyPacker packer, MutationWatch<S, M> watch) {
        return game.cursor(state).orElseGet(() -> onStates(game, state, packer, watch));
    }

    @SuppressWarnings("unchecked") // The constructor's game is this one.
    static <S, M> StateCursor<M> onStates(
            Game<S, M> game, S state, @Nullable KeyPacker packer, MutationWatch<S, M> watch) {
        return (StateCursor<M>) ON_STATES.create(game, state, packer, watch);
    }
}
