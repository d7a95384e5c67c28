package dev.treesolve.table;

import dev.treesolve.builtin.BuiltInGame;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.play.CodedRules;
import dev.treesolve.play.Trail;
import dev.treesolve.play.TreeGame;
import dev.treesolve.tree.Scale;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** A game with all that a table needs to know of it. */
public record CodedGame<S, M>(Game<S, M> game, Codec<S> codec, Scale scale, long startCode) {
    public static <S, M> CodedGame<S, M> of(Game<S, M> game) {
        // A built-in game may refuse, and that is no fault of its code.
        Optional<Codec<S>> offered = game instanceof BuiltInGame ? game.codec() : Trail.guard(List.of(), game::codec);
        Codec<S> codec = offered.orElseThrow(() ->
                new IllegalArgumentException("a table needs a game whose codec() encodes and decodes its positions"));
        return Trail.guard(
                List.of(),
                () -> new CodedGame<>(
                        game, codec, scaleOf(game), CodedRules.of(game, codec).folded(codec.encode(game.start()))));
    }

    public CodedRules rules() {
        return CodedRules.of(game, codec);
    }

    /** Returns the code that a table keeps a position under. */
    public long codeOf(S state) {
        return rules().folded(codec.encode(state));
    }

    public boolean hasMargins() {
        return scale.kind() == Scale.Kind.SCORE;
    }

    /** Returns the codes of the start and of the other starts. */
    public long[] starts() {
        return Trail.guard(
                List.of(),
                () -> LongStream.concat(
                                LongStream.of(startCode), codec.otherStarts().mapToLong(this::codeOf))
                        .toArray());
    }

    static GameException impure() {
        return new GameException("the game is not pure: a position led to other codes the second time", null);
    }

    private static Scale scaleOf(Game<?, ?> game) {
        if (game instanceof TreeGame stored) {
            return stored.tree().scale();
        }
        return game.hasMargins() ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS;
    }
}
