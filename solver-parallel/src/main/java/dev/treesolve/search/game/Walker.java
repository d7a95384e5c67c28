package dev.treesolve.search.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.rules.StateCursor;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.job.Stopped;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A cursor that knows the way it came, and so can go to any open node. A game's positions have no handles, so an open
 * node is the moves that lead to it.
 *
 * <p>Threading: for one thread at a time.
 */
final class Walker<M> {
    /**
     * What an open node of a game keeps.
     *
     * @param notes null unless a {@link GameLoop} has shared the node
     * @param bookmark saves asking the rules again for the way here, in a game of immutable states
     */
    record Landmark(@Nullable Notes notes, StateCursor.@Nullable Bookmark bookmark) {}

    /**
     * What the worker that finishes an open node needs of the frame that it once was.
     *
     * @param entry its key, if its result is to be remembered
     */
    record Notes(@Nullable Entry entry, long firstAlpha) {}

    /** Is shown each position that a walker plays its way to, with its moves found. */
    interface Companion {
        void passThrough(Cursor<?> cursor);
    }

    final Cursor<M> cursor;
    final Trail trail;

    final Ranks ranks;

    private final Supplier<Cursor<M>> cursors;
    private final List<M> pathToStart;

    /** An open node that the cursor is at or below, once it has travelled to any. */
    private @Nullable OpenNode visited;

    /** @param pathToStart the moves that led to where the cursors start, for messages */
    Walker(Supplier<Cursor<M>> cursors, List<M> pathToStart, Ranks ranks, int maxPlies) {
        this.trail = new Trail(maxPlies);
        this.cursors = cursors;
        this.pathToStart = pathToStart;
        this.ranks = ranks;
        this.cursor = Trail.guard(pathToStart, cursors);
    }

    void play(int index) {
        trail.push(index);
        cursor.play(index);
    }

    void undo() {
        cursor.undo();
        trail.pop();
    }

    void backTo(int ply) {
        while (trail.plies() > ply) {
            undo();
        }
        while (visited != null && visited.depth > ply) {
            visited = visited.parent;
        }
    }

    /** Goes to an expanded node, by way of the last position that it shares with the present one. */
    void travelTo(OpenNode node, @Nullable Companion companion) {
        // Only the way from the last node visited is looked at, since the whole way from the start may be very long.
        Deque<OpenNode> way = new ArrayDeque<>();
        OpenNode known = visited;
        OpenNode step = node;
        while (step != known && step.parent != null) {
            if (known != null && known.depth > step.depth) {
                known = known.parent;
            } else {
                way.push(step);
                step = step.parent;
            }
        }
        if (visited == null) {
            backTo(0);
            enter(step, companion);
        }
        int shared = step.depth;
        while (!way.isEmpty() && shared < trail.plies() && trail.index(shared) == way.getFirst().move) {
            shared = way.pop().depth;
        }
        backTo(shared);
        way.forEach(next -> enter(next, companion));
        visited = node;
    }

    /** Goes back to the start and comes here again. */
    void retrace(Companion companion) {
        int[] moves = trail.first(trail.plies());
        backTo(0);
        companion.passThrough(cursor);
        for (int move : moves) {
            play(move);
            cursor.findMoves();
            companion.passThrough(cursor);
        }
    }

    /** Returns the landmark of a position on the way to the present one. */
    Landmark landmark(int ply, @Nullable Notes notes) {
        return new Landmark(notes, cursor instanceof StateCursor<?> states ? states.bookmark(ply) : null);
    }

    /** Returns the present position's lower bound, as seen from the start. */
    long lowerBound() {
        return ranks.ofLowerBound(cursor.lowerBound(), trail.plies());
    }

    long upperBound() {
        return ranks.ofUpperBound(cursor.upperBound(), trail.plies());
    }

    long score() {
        return ranks.ofScore(cursor.score(), trail.plies());
    }

    /** Returns what to throw for something that the game threw here. */
    RuntimeException blame(Throwable thrown) {
        return trail.blame(thrown, pathToStart, cursors);
    }

    /** Calls the game's code, which in Kotlin or Scala may throw anything. */
    <T> T guard(Supplier<T> call) {
        try {
            return call.get();
        } catch (Stopped notTheGames) {
            throw notTheGames;
        } catch (Throwable thrown) {
            throw blame(thrown);
        }
    }

    /** Plays the move to an expanded node, unless it is the start, and has the cursor ready with its moves. */
    private void enter(OpenNode node, @Nullable Companion companion) {
        OpenNode parent = node.parent;
        if (parent != null) {
            trail.push(node.move);
        }
        StateCursor.Bookmark bookmark = ((Landmark) Objects.requireNonNull(node.payload)).bookmark;
        if (bookmark == null) {
            if (parent != null) {
                cursor.play(node.move);
            }
            cursor.findMoves();
        } else if (parent == null) {
            ((StateCursor<?>) cursor).recall(bookmark);
        } else {
            ((StateCursor<?>) cursor).playTo(bookmark);
        }
        if (companion != null) {
            companion.passThrough(cursor);
        }
    }
}
