package dev.treesolve.rules;

import dev.treesolve.game.Game;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of a game's states are one position: those with the same content. A state's {@code equals} is never asked,
 * since it may leave out something that affects play.
 *
 * <p>A plain class without {@code equals} may be a board, of which each move makes a new one. It may also be a piece, a
 * node of a graph or the game itself, which the rules tell apart by {@code ==}. So its fields are read only if a move that
 * is played twice makes two objects of it. Any other such object, like one that cannot be read, matches only itself.
 *
 * <p>Threading: thread-safe.
 */
public final class Identities<S> {
    static final int MAX_WORDS = 1 << 12;
    private static final int PLIES_TRIED = 4;

    private final Game<S, ?> game;
    private final S start;
    final Shapes shapes = new Shapes(false, this::isMadeByPlay);

    // Guarded by this.
    private @Nullable Set<Class<?>> madeByPlay;

    /** @param start any position, from which a few moves may be tried */
    public Identities(Game<S, ?> game, S start) {
        this.game = game;
        this.start = start;
    }

    /**
     * Returns the identities for a game that is over at its start. It has no move to play twice, so it is started twice. In
     * any other game that would be wrong, as the start may make the pieces that the rules tell apart by {@code ==}.
     */
    public static <S> Identities<S> ofAFinished(Game<S, ?> game) {
        Identities<S> identities = new Identities<>(game, game.start());
        identities.madeByPlay = classesOnlyIn(identities.start, game.start());
        return identities;
    }

    /** Returns an object that equals another from here only if their states are one position. It suits a hash map. */
    public Object of(S state) {
        ContentReader reader = new ContentReader(shapes, MAX_WORDS);
        return reader.read(state) ? reader.content() : new Content.Reference(state);
    }

    /** Returns whether one move, played twice, is seen to give one position. If not, no position ever comes back. */
    public boolean canRecognise() {
        List<S> twins = playTwice(game, start);
        return twins.isEmpty() || of(twins.get(0)).equals(of(twins.get(1)));
    }

    /** Returns whether a position comes back on a line of play. */
    @SuppressWarnings("unchecked") // The moves are the game's.
    public static <S, M> boolean repeatOn(Game<S, M> game, S start, List<?> line) {
        Identities<S> identities = new Identities<>(game, start);
        Set<Object> seen = new HashSet<>();
        S state = start;
        for (int ply = 0; seen.add(identities.of(state)); ply++) {
            if (ply == line.size()) {
                return false;
            }
            state = game.play(state, (M) line.get(ply));
        }
        return true;
    }

    synchronized boolean isMadeByPlay(Class<?> type) {
        if (madeByPlay == null) {
            madeByPlay = game instanceof AndOrGame ? Set.of() : findMadeByPlay();
        }
        return madeByPlay.contains(type);
    }

    private Set<Class<?>> findMadeByPlay() {
        Set<Class<?>> found = new HashSet<>();
        S state = start;
        for (int ply = 0; ply < PLIES_TRIED; ply++) {
            List<S> twins = twinsAfter(game, state);
            if (twins.isEmpty()) {
                break;
            }
            found.addAll(classesOnlyIn(twins.get(0), twins.get(1)));
            state = twins.get(0);
        }
        return found;
    }

    /** Returns the results of playing one move twice, or none if the game is over or fails there. */
    static <S> List<S> twinsAfter(Game<S, ?> game, S state) {
        try {
            return playTwice(game, state);
        } catch (Breach mutation) {
            throw mutation;
        } catch (RuntimeException fault) {
            // A job that comes to this position will report the fault, with the moves that lead to it.
            return List.of();
        }
    }

    /** Returns the classes of the objects that one of two twins holds, and the other does not. */
    static Set<Class<?>> classesOnlyIn(@Nullable Object one, @Nullable Object twin) {
        Set<Object> shared = partsOf(twin);
        return partsOf(one).stream()
                .filter(part -> !shared.contains(part))
                .map(Object::getClass)
                .collect(Collectors.toSet());
    }

    private static Set<Object> partsOf(@Nullable Object whole) {
        Set<Object> parts = Collections.newSetFromMap(new IdentityHashMap<>());
        ContentReader reader = new ContentReader(new Shapes(false, type -> true), MAX_WORDS) {
            @Override
            @Nullable
            Object standIn(Object part) {
                return parts.add(part) ? part : null;
            }
        };
        boolean unused = reader.read(whole);
        return parts;
    }

    private static <S, M> List<S> playTwice(Game<S, M> game, S state) {
        List<M> moves = game.moves(state);
        int count = moves.size();
        if (count == 0) {
            return List.of();
        }
        M move = moves.get(0);
        MutationWatch<S, M> watch = new MutationWatch<>(game);
        return List.of(watch.play(state, move, count), watch.play(state, move, count));
    }
}
