package dev.treesolve.rules;

import dev.treesolve.array.bits.Specialised;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a game of immutable states, keeping only those on the path. It is the template of a {@link Specialised}
 * class, so that each class of game has call sites of its own.
 *
 * <p>Threading: for one thread.
 */
final class RulesCursor<S, M> implements StateCursor<M> {
    /** A line is searched for a loop when it first gets this long, and then each time that its length has doubled. */
    private static final int FIRST_PLY_CHECKED = 64;

    private final Game<S, M> game;
    private final MutationWatch<S, M> watch;
    private final @Nullable KeyPacker packer;
    private final boolean usesHooks;
    private final boolean hasMargins;

    private final Visit<S, M> start;
    private Visit<S, M> visit;

    /** The visit of the last bookmark. The next is sought from here, since the start may be very far away. */
    private Visit<S, M> marked;

    private @Nullable ContentReader reader;
    private boolean hasMetALargeState;
    private @Nullable Object keyObject;
    private boolean statesAreKeys;
    private boolean hasOwnOrder;

    /** @param packer turns keys into words, or is null if the game's hooks are not to be used */
    RulesCursor(Game<S, M> game, S state, @Nullable KeyPacker packer, MutationWatch<S, M> watch) {
        this.game = game;
        this.watch = watch;
        this.packer = packer;
        this.usesHooks = packer != null;
        this.statesAreKeys = usesHooks;
        this.hasMargins = game.hasMargins();
        this.reader = packer == null ? null : packer.newReader();
        this.start = new Visit<>(null, state);
        this.visit = start;
        this.marked = start;
    }

    @Override
    public boolean isOver() {
        return moves().isEmpty();
    }

    @Override
    public int findMoves() {
        List<M> moves = moves();
        if (usesHooks && !visit.isOrdered && !moves.isEmpty()) {
            List<M> chosen = game.order(visit.state, moves);
            if (chosen != moves) {
                if (chosen.isEmpty()) {
                    throw new Breach("order left out every move");
                }
                moves = chosen;
                visit.list(chosen);
                hasOwnOrder = true;
            }
            visit.isOrdered = true;
        }
        return moves.size();
    }

    @Override
    public boolean hasOwnOrder() {
        return hasOwnOrder;
    }

    @Override
    public void play(int index) {
        M move = move(index);
        S next = watch.isDue() ? watch.playWatched(visit.state, move, visit.legalMoves) : game.play(visit.state, move);
        descend(Objects.requireNonNull(next, "play returned null"));
    }

    @Override
    public void undo() {
        visit = Objects.requireNonNull(visit.before);
        if (Objects.requireNonNull(visit.moves).size() != visit.listed) {
            throw new Breach("a list of moves changed after it was returned: each call of moves must make its own");
        }
    }

    @Override
    public M move(int index) {
        return moves().get(index);
    }

    @Override
    public Player mover() {
        return Objects.requireNonNull(game.mover(visit.state), "mover returned null");
    }

    @Override
    public long score() {
        return game.score(visit.state);
    }

    @Override
    public long lowerBound() {
        return usesHooks ? untimed(game.lowerBound(visit.state)) : Long.MIN_VALUE;
    }

    @Override
    public long upperBound() {
        return usesHooks ? untimed(game.upperBound(visit.state)) : Long.MAX_VALUE;
    }

    @Override
    public boolean key(long[] words) {
        Object key = packer == null ? null : keyOf(visit.state);
        if (packer == null || reader == null || key == null) {
            return false;
        }
        // A Long that is not passed on need never be allocated.
        if (key instanceof Long number && packer.packsLongs) {
            words[0] = number;
            words[1] = 0;
            keyObject = null;
        } else {
            keyObject = packer.pack(key, words, reader);
        }
        if (keyObject != key || !packer.takesStates) {
            return true;
        }
        if (hasMetALargeState) {
            // A state that is too large to read has no key: its own equals is not to be trusted.
            return false;
        }
        hasMetALargeState = true;
        reader = packer.newReaderAfter(game, start.state);
        return key(words);
    }

    @Override
    public @Nullable Object keyObject() {
        return keyObject;
    }

    @Override
    public @Nullable KeyPacker packer() {
        return packer;
    }

    @Override
    public long estimate() {
        return ((EstimatedGame<S, M>) game).estimate(visit.state);
    }

    @Override
    public boolean isOwnKey() {
        statesAreKeys = statesAreKeys && keyOf(visit.state) == visit.state;
        return statesAreKeys;
    }

    @Override
    public Bookmark bookmark(int ply) {
        while (marked.ply != ply) {
            marked = Objects.requireNonNull(marked.ply < ply ? marked.after : marked.before);
        }
        return new Bookmark(marked.state, Objects.requireNonNull(marked.moves), marked.legalMoves);
    }

    @Override
    @SuppressWarnings("unchecked") // The bookmark is from a cursor on the same game.
    public void playTo(Bookmark next) {
        descend((S) next.state());
        recall(next);
    }

    @Override
    @SuppressWarnings("unchecked")
    public void recall(Bookmark here) {
        visit.list((List<M>) here.moves());
        visit.legalMoves = here.legalMoves();
        visit.isOrdered = true;
    }

    private @Nullable Object keyOf(S state) {
        return packer != null && packer.takesStates ? state : game.key(state);
    }

    private void descend(S state) {
        Visit<S, M> next = visit.after;
        if (next == null) {
            next = new Visit<>(visit, state);
            visit.after = next;
            if (next.ply >= FIRST_PLY_CHECKED && Integer.bitCount(next.ply) == 1) {
                requireNoLoop();
            }
        }
        next.state = state;
        next.moves = null;
        next.isOrdered = false;
        visit = next;
    }

    /** Looks along the longest line so far, and describes a loop by the path to the end of its first round. */
    private void requireNoLoop() {
        Identities<S> identities = new Identities<>(game, start.state);
        Map<Object, Integer> plies = new HashMap<>();
        for (Visit<S, M> step = start; step != null; step = step.after) {
            Integer earlier = plies.put(identities.of(step.state), step.ply);
            if (earlier != null) {
                String interval = step.ply - earlier == 1 ? "ply" : step.ply - earlier + " plies";
                throw Breach.ofLoop("the game loops: a position comes back every " + interval, step.ply);
            }
        }
    }

    /** Reduces a bound to its sign in a game without margins, where {@link Grades} would read a large one as a distance. */
    private long untimed(long bound) {
        return hasMargins ? bound : Long.signum(bound);
    }

    private List<M> moves() {
        List<M> moves = visit.moves;
        if (moves == null) {
            moves = Objects.requireNonNull(game.moves(visit.state), "moves returned null");
            visit.list(moves);
            visit.legalMoves = visit.listed;
        }
        return moves;
    }
}
