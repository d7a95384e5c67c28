package dev.treesolve.rules;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Objects;

/** Expands a code by decoding it, playing each move, and encoding the results. */
record StateRules<S, M>(Game<S, M> game, Codec<S> codec) implements CodedRules {
    @Override
    public void expand(long code, Successors successors) {
        S state = null;
        try {
            state = codec.decode(code);
            if (codec.encode(state) != code) {
                throw new Breach("decode does not invert encode: the code " + code + " gives " + state
                        + ", whose code is " + codec.encode(state));
            }
            addSuccessors(state, code, successors);
        } catch (RuntimeException | Error thrown) {
            throw Trail.blameIn(state == null ? "with the code " + code : state, thrown);
        }
    }

    private void addSuccessors(S state, long code, Successors successors) {
        List<M> moves = game.moves(state);
        int count = moves.size();
        int played = 0;
        for (M move : moves) {
            S next = game.play(state, move);
            long nextCode = codec.encode(next);
            successors.add(nextCode);
            // Most mutations show after the first move, and a state that has changed stays so until the last.
            if ((++played == 1 || played == count) && codec.encode(state) != code) {
                throw Breach.ofMutation(move);
            }
            // Decoding every successor would double the work, and a codec that forgets the mover shows in the first.
            if (played == 1 && losesTheMover(next, nextCode)) {
                throw new Breach("a code must tell who moves, but the other player moves once " + next
                        + " is encoded and decoded");
            }
        }
        successors.firstMoves = Objects.requireNonNull(game.mover(state), "mover returned null") == Player.FIRST;
        if (count == 0) {
            successors.score = game.hasMargins() ? game.score(state) : Long.signum(game.score(state));
        }
    }

    private boolean losesTheMover(S state, long code) {
        return game.mover(codec.decode(code)) != game.mover(state)
                && !game.moves(state).isEmpty();
    }
}
