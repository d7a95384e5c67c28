package dev.treesolve.play;

import dev.treesolve.game.Game;
import dev.treesolve.game.Codec;

/**
 * A game's rules, on the codes of its positions. A {@link Codec} that implements this spares a table the objects.
 *
 * <p>Threading: thread-safe.
 */
public interface CodedRules {
    /** Adds the codes that a position leads to, in any order, and says who moves there and, if it is over, its score. */
    void expand(long code, Successors successors);

    /** Returns the codec's own rules if it has any, and otherwise ones that go by way of the game's states. */
    static <S, M> CodedRules of(Game<S, M> game, Codec<S> codec) {
        return codec instanceof CodedRules rules ? rules : new StateRules<>(game, codec);
    }
}
