package dev.treesolve.rules;

import dev.treesolve.game.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a loop among a game's first positions, depth first, and enters each only once. A search without a table sees a
 * loop only on a long line, and even in a tiny game it may have to play billions of shorter ones first.
 *
 * <p>Threading: for one thread.
 */
final class LoopSearch<S, M> {
    private static final int MAX_PLAYS = 1 << 15;

    private record Frame<S, M>(S state, Object identity, Iterator<M> untried) {}

    private final Game<S, M> game;
    private final Identities<S> identities;
    private final Deque<Frame<S, M>> frames = new ArrayDeque<>();
    private final List<M> line = new ArrayList<>();
    private final Map<Object, Boolean> isOnTheLine = new HashMap<>();
    private final S start;
    private int playsLeft = MAX_PLAYS;
    private @Nullable Breach loop;

    LoopSearch(Game<S, M> game, S start) {
        this.game = game;
        this.start = start;
        this.identities = new Identities<>(game, start);
    }

    /** Takes one step, and returns whether there are more to take. */
    boolean step() {
        try {
            if (isOnTheLine.isEmpty()) {
                enter(start);
            } else if (playsLeft > 0 && !frames.isEmpty()) {
                advance(frames.getFirst());
            }
        } catch (RuntimeException fault) {
            // A search that comes to this position will report the fault.
            playsLeft = 0;
        }
        return playsLeft > 0 && !frames.isEmpty();
    }

    Optional<Breach> loop() {
        return Optional.ofNullable(loop);
    }

    /** Returns whether the steps so far have covered the whole game. */
    boolean hasSeenAll() {
        return playsLeft > 0 && frames.isEmpty();
    }

    private void advance(Frame<S, M> top) {
        line.subList(frames.size() - 1, line.size()).clear();
        if (top.untried.hasNext()) {
            M move = top.untried.next();
            line.add(move);
            playsLeft--;
            enter(game.play(top.state, move));
        } else {
            isOnTheLine.put(frames.pop().identity, false);
        }
    }

    private void enter(S state) {
        Object identity = identities.of(state);
        Boolean earlier = isOnTheLine.putIfAbsent(identity, true);
        if (earlier == null) {
            frames.push(new Frame<>(state, identity, new ArrayList<>(game.moves(state)).iterator()));
        } else if (earlier && loop == null) {
            loop = Breach.ofLoop(line);
        }
    }
}
