package dev.treesolve.rules;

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
        S mistaken = null;
        try {
            state = codec.decode(code);
            again = codec.encode(state);
            List<M> moves = game.moves(state);
            int count = moves.size();
            int first = successors.size;
            for (M move : moves) {
                S next = game.play(state, move);
                long nextCode = codec.encode(next);
                // Decoding every successor would double the work, and a codec that forgets the mover shows in the
                // first.
                if (successors.size == first && losesTheMover(next, nextCode)) {
                    mistaken = next;
                }
                successors.add(nextCode);
                // Most mutations show after the first move, and a state that has changed stays so until the last.
                boolean isFirstOrLast = successors.size == first + 1 || successors.size == first + count;
                if (isFirstOrLast && codec.encode(state) != again) {
                    throw Breach.ofMutation(move);
                }
            }
            successors.firstMoves = Objects.requireNonNull(game.mover(state), "mover returned null") == Player.FIRST;
            if (moves.isEmpty()) {
                successors.score = game.hasMargins() ? game.score(state) : Long.signum(game.score(state));
            }
        } catch (RuntimeException | Error thrown) {
            throw Trail.blameIn(state == null ? "with the code " + code : state, thrown);
        }
        if (again != code) {
            throw new GameException(
                    "decode does not invert encode: the code " + code + " gives " + state + ", whose code is " + again,
                    null);
        }
        if (mistaken != null) {
            throw new GameException(
                    "a code must tell who moves, but the other player moves once " + mistaken
                            + " is encoded and decoded",
                    null);
        }
    }

    private boolean losesTheMover(S state, long code) {
        return game.mover(codec.decode(code)) != game.mover(state)
                && !game.moves(state).isEmpty();
    }
}
