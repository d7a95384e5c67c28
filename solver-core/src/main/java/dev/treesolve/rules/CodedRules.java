package dev.treesolve.rules;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;

/**
 * A game's rules, on the codes of its positions. A {@link Codec} that implements this spares a table the objects.
 *
 * <p>Threading: thread-safe.
 */
public interface CodedRules {
    /** Adds the codes that a position leads to, in any order, and says who moves there and, if it is over, its score. */
    void expand(long code, Successors successors);

    /** Returns the code that a table stores for a position, which may be that of a mirror image. Successors are such codes. Only games with levels may fold. */
    default long folded(long code) {
        return code;
    }

    /** Returns the codec's own rules if it has any, and otherwise ones that go by way of the game's states. */
    static <S, M> CodedRules of(Game<S, M> game, Codec<S> codec) {
        return codec instanceof CodedRules rules ? rules : new StateRules<>(game, codec);
    }
}
