package dev.treesolve.rules;

import dev.treesolve.game.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game's moves, and now and then looks whether {@code play} has changed the state that it was given. That asks
 * nothing of the rules. A change may be only to a cache, so it is a fault only if the state then plays differently.
 *
 * <p>Threading: for one thread.
 */
public final class MutationWatch<S, M> {
    /** The first so many moves are all watched, and then the gaps grow. */
    private static final int PLAYS_PER_GAP = 16;

    private static final int LONGEST_GAP = 1021;
    private static final int LOOP_STEPS_PER_GAP = 32;
    private static final int PLIES_TRACED = 1 << 12;
    private static final int WORDS_WATCHED = 256;

    private final Game<S, M> game;
    private final Shapes shapes = new Shapes(false, type -> true);
    private long plays;
    private long nextWatched;
    private boolean hasCache;
    private @Nullable LoopSearch<S, M> loopSearch;

    public MutationWatch(Game<S, M> game) {
        this.game = game;
        // The play of an AND/OR structure is our own, and its nodes may well change as their leaves are tested.
        this.nextWatched = game instanceof AndOrGame ? Long.MAX_VALUE : 0;
    }

    /** Starts with the longest gap, for a game that has been watched before. A proof makes a search for every position. */
    public MutationWatch<S, M> sparse() {
        plays = (long) PLAYS_PER_GAP * LONGEST_GAP;
        nextWatched = Math.max(nextWatched, plays + LONGEST_GAP);
        return this;
    }

    /** Also looks for loops, once the gaps are longest. That costs a short search nothing, and a long one little. */
    MutationWatch<S, M> withLoopSearch(S start) {
        loopSearch = new LoopSearch<>(game, start);
        return this;
    }

    /** Does what {@link Game#play} does, in a state that had so many legal moves. */
    public S play(S state, M move, int legalMoves) {
        return isDue() ? playWatched(state, move, legalMoves) : game.play(state, move);
    }

    /** Counts a move, and returns whether to watch it. A hot loop plays the others from a call site of its own. */
    boolean isDue() {
        return plays++ >= nextWatched;
    }

    S playWatched(S state, M move, int legalMoves) {
        nextWatched = plays + Math.min(plays / PLAYS_PER_GAP, LONGEST_GAP);
        if (plays > (long) PLAYS_PER_GAP * LONGEST_GAP) {
            lookForALoop();
        }
        if (hasCache) {
            return game.play(state, move);
        }
        Content before = contentOf(state);
        S next = game.play(state, move);
        if (!contentOf(state).equals(before)) {
            if (game.moves(state).size() != legalMoves || !playsAlikeTwice(state)) {
                throw Breach.ofMutation(move);
            }
            // A cache would raise the same suspicion again and again.
            hasCache = true;
        }
        return next;
    }

    /** Only a small game is given up for its loop: a large one may have no table, while the search may yet end. */
    private void lookForALoop() {
        for (int step = 0; step < LOOP_STEPS_PER_GAP && loopSearch != null; step++) {
            if (!loopSearch.step()) {
                if (loopSearch.hasSeenAll() && loopSearch.loop().isPresent()) {
                    throw loopSearch.loop().get();
                }
                loopSearch = null;
            }
        }
    }

    /** Returns as much of a state's content as is quick to read. A game that the state holds is no part of it. */
    private Content contentOf(S state) {
        ContentReader reader = new ContentReader(shapes, WORDS_WATCHED) {
            @Override
            @SuppressWarnings("ReferenceEquality")
            @Nullable
            Object standIn(Object part) {
                return part != state && part instanceof Game ? null : part;
            }
        };
        boolean unused = reader.read(state);
        return reader.content();
    }

    /** Plays one random game twice, and another in between, which must not change how the first has ended. */
    private boolean playsAlikeTwice(S state) {
        Playout<S> first = playOut(state, 0);
        Playout<S> unused = playOut(state, 1);
        Object ending =
                ChanceRules.turnIn(game, first.end(), game.moves(first.end()).size());
        return ending.equals(first.seen().get(first.seen().size() - 1))
                && playOut(state, 0).seen().equals(first.seen());
    }

    private Playout<S> playOut(S start, long seed) {
        return Playout.of(game, start, seed, PLIES_TRACED, List::size);
    }
}
