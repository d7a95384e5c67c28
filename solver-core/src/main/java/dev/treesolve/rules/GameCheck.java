package dev.treesolve.rules;

import static dev.treesolve.rules.Breach.require;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Plays random games to see that a game keeps its contract. The rules are watched in every position. The hooks make
 * claims about values, so a {@link HookAudit} tests them near the end, where plain minimax can tell.
 *
 * <p>Threading: for one thread.
 */
public final class GameCheck<S, M> {
    private static final int PLIES_TRACED = 200;

    /** How {@link Object#toString} ends. */
    private static final Pattern HASH = Pattern.compile("@\\p{XDigit}{1,8}\\b");

    private final Game<S, M> game;
    private final SplittableRandom random;
    private final HookAudit<S, M> audit;
    private final @Nullable Codec<S> codec;
    private final List<M> path = new ArrayList<>();

    public GameCheck(Game<S, M> game, long seed) {
        this.game = game;
        this.random = new SplittableRandom(seed);
        this.audit = new HookAudit<>(game, path);
        this.codec = codecOf(game);
    }

    public void playOneGame() {
        path.clear();
        try {
            List<S> states = playToTheEnd();
            while (audit.check(states.get(path.size())) && !path.isEmpty()) {
                path.remove(path.size() - 1);
            }
        } catch (GameException fault) {
            throw fault;
        } catch (Throwable thrown) {
            throw Trail.blame(thrown, path);
        }
    }

    private List<S> playToTheEnd() {
        List<S> states = new ArrayList<>(List.of(game.start()));
        // A game with loops need not end, and then there is no value to test hooks against.
        while (path.size() < HookAudit.MAX_PLIES) {
            S state = states.get(path.size());
            List<M> moves = game.moves(state);
            checkRules(state, moves);
            if (moves.isEmpty()) {
                break;
            }
            M move = moves.get(random.nextInt(moves.size()));
            path.add(move);
            states.add(game.play(state, move));
        }
        return states;
    }

    private void checkRules(S state, List<M> moves) {
        List<M> copy = new ArrayList<>(moves);
        require(
                audit.keyOf(state).equals(audit.keyOf(state)),
                "two keys of one position differ, so the position would never be recognised");
        List<Object> looks = looksOf(state);
        List<M> again = new ArrayList<>(game.moves(state));
        require(looks.equals(looksOf(state)), "a state was mutated by moves, mover or key, or they are not pure");
        require(
                names(copy).equals(names(again)),
                "the list of moves is unstable: it was " + copy + ", and then " + again);
        for (M move : copy) {
            game.moves(game.play(state, move));
            require(looks.equals(looksOf(state)), "a state was mutated by playing " + move);
            require(copy.equals(moves), "the list of moves is unstable: it changed after it was returned");
        }
        if (codec != null) {
            checkCodec(codec, state);
        }
        require(
                game.key(state) == null || game.key(game.start()) != null,
                "this position has a key, but the start has none, so no key is used");
        long seed = random.nextLong();
        require(
                trace(state, seed).equals(trace(state, seed)),
                "the same moves led to two different games, so a state is mutated or a list of moves is unstable");
    }

    private void checkCodec(Codec<S> numbering, S state) {
        S decoded = numbering.decode(numbering.encode(state));
        long seed = random.nextLong();
        require(
                numbering.encode(decoded) == numbering.encode(state)
                        && trace(state, seed).equals(trace(decoded, seed)),
                "a position plays differently once it is encoded and decoded");
    }

    private static <S> @Nullable Codec<S> codecOf(Game<S, ?> game) {
        try {
            return game.codec().orElse(null);
        } catch (TooLargeException hasNoTable) {
            return null;
        }
    }

    /** Returns all that shows of a state without playing on. */
    private List<Object> looksOf(S state) {
        Object turn = ChanceRules.turnIn(game, state, game.moves(state).size());
        return List.of(String.valueOf(state), state.hashCode(), turn, audit.keyOf(state));
    }

    private List<Object> trace(S start, long seed) {
        return Playout.of(game, start, seed, PLIES_TRACED, GameCheck::names).seen();
    }

    /** Returns the moves' names, by which they are compared, since moves need not have {@code equals}. */
    private static List<String> names(List<?> moves) {
        return moves.stream().map(GameCheck::name).toList();
    }

    /** Returns a move's text without {@code @1b6d3586} and the like, unless that is the move's own {@code hashCode}. */
    private static String name(Object move) {
        String name = String.valueOf(move);
        int hash = Objects.hashCode(move);
        boolean isOwnHash = hash != System.identityHashCode(move) && name.endsWith("@" + Integer.toHexString(hash));
        return isOwnHash ? name : HASH.matcher(name).replaceAll("");
    }
}
