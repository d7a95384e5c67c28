package dev.treesolve.play;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Objects;

/** Expands a code by decoding it, playing each move, and encoding the results. */
record StateRules<S, M>(Game<S, M> game, Codec<S> codec) implements CodedRules {
    @Override
    public void expand(long code, Successors successors) {

        S state = null;
        long again;
        try {
            state = codec.decode(code);
            again = codec.encode(state);
            List<M> moves = game.moves(state);
            for (M move : moves) {
                successors.add(codec.encode(game.play(state, move)));
            }
            successors.firstMoves = Objects.requireNonNull(game.mover(state), "mover returned null") == Player.FIRST;
            if (moves.isEmpty()) {
                successors.score = game.hasMargins() ? game.score(state) : Long.signum(game.score(state));
            }
        } catch (OutOfMemoryError notTheGames) {
            throw notTheGames;
        } catch (RuntimeException | Error thrown) {
            String position = state == null ? "with the code " + code : String.valueOf(state);
            throw new GameException("the game threw " + thrown + ", in the position " + position, thrown);
        }
        if (again != code) {
            throw new GameException(
                    "decode does not invert encode: the code " + code + " gives " + state + ", whose code is " + again,
                    null);
        }
    }
}
