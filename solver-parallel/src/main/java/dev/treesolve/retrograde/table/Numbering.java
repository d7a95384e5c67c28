package dev.treesolve.retrograde.table;

import dev.treesolve.array.Space;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.Identities;
import dev.treesolve.rules.MutationWatch;
import dev.treesolve.rules.Successors;
import dev.treesolve.rules.Trail;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The codec of a game that has none: positions are numbered as they are met. Each one's moves are played only once.
 *
 * <p>Threading: thread-safe.
 */
final class Numbering<S, M> implements Codec<S>, CodedRules {
    /** A position's share of the heap, with a small state, a dozen moves, and room to collect garbage. */
    static final int BYTES_PER_POSITION = 512;

    /** So many positions are watched for a {@code play} that mutates them. */
    private static final int WATCHED = 64;

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Expansion(int[] next, boolean firstMoves, long score) {}

    private static final class Met<S> {
        final S state;
        final int number;
        volatile @Nullable Expansion expansion;

        Met(S state, int number) {
            this.state = state;
            this.number = number;
        }
    }

    private final Game<S, M> game;
    private final Identities<S> identities;
    private final Map<Object, Met<S>> byIdentity = new ConcurrentHashMap<>();

    // Guarded by this.
    private final List<Met<S>> byNumber = new ArrayList<>();

    Numbering(Game<S, M> game, S start) {
        this.game = game;
        this.identities = Trail.guard(
                List.of(),
                () -> game.moves(start).isEmpty() ? Identities.ofAFinished(game) : new Identities<>(game, start));
        if (!Trail.guard(List.of(), identities::canRecognise)) {
            throw new GameException("a table needs states whose content can be read, or else a codec()", null);
        }
        int unused = number(start);
    }

    /** Returns -1 for a position that has not been met. */
    @Override
    public long encode(S state) {
        Met<S> met = byIdentity.get(identities.of(state));
        return met == null ? -1 : met.number;
    }

    @Override
    public S decode(long code) {
        return met(code).state;
    }

    @Override
    public void expand(long code, Successors successors) {
        Met<S> met = met(code);
        Expansion expansion = met.expansion;
        if (expansion == null) {
            requireRoom();
            expansion = playOut(met);
            met.expansion = expansion;
        }
        for (int next : expansion.next) {
            successors.add(next);
        }
        successors.firstMoves = expansion.firstMoves;
        successors.score = expansion.score;
    }

    /** One level can be many times the size of all before it, so the check between levels may come too late. */
    private void requireRoom() {
        Space.HEAP.require((double) byIdentity.size() * BYTES_PER_POSITION, "even a part of this table");
    }

    private Expansion playOut(Met<S> met) {
        S state = met.state;
        try {
            List<M> moves = game.moves(state);
            int[] next = new int[moves.size()];
            if (next.length == 0) {
                long score = game.score(state);
                return new Expansion(next, movesFirstAtTheEnd(state), game.hasMargins() ? score : Long.signum(score));
            }
            for (int index = 0; index < next.length; index++) {
                M move = moves.get(index);
                next[index] = number(
                        met.number < WATCHED
                                ? new MutationWatch<>(game).play(state, move, next.length)
                                : game.play(state, move));
            }
            return new Expansion(next, game.mover(state) == Player.FIRST, 0);
        } catch (Throwable thrown) {
            throw Trail.blameIn(state, thrown);
        }
    }

    /** A solve must not depend on the mover of a finished game, which serves only a table's counts. */
    private boolean movesFirstAtTheEnd(S state) {
        try {
            return game.mover(state) != Player.SECOND;
        } catch (RuntimeException hasNoMover) {
            return true;
        }
    }

    private int number(S state) {
        return byIdentity.computeIfAbsent(identities.of(state), fresh -> add(state)).number;
    }

    private synchronized Met<S> add(S state) {
        Met<S> met = new Met<>(state, byNumber.size());
        byNumber.add(met);
        return met;
    }

    private synchronized Met<S> met(long code) {
        return byNumber.get((int) code);
    }
}
