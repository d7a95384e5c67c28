package dev.treesolve.rules;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.induction.Evaluator;
import dev.treesolve.induction.Rules;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A user's game with {@link Chance}, as an {@link Evaluator} asks about it. Of the hooks, it uses only the key.
 *
 * <p>Threading: for one thread.
 */
public final class ChanceRules<S, M> implements Rules<S, M> {
    private static final int KEY_BYTES = 40;
    private static final int LARGE_KEY_BYTES = 250;
    private static final int OVER = -1;

    /** A packed key. A user's own key need not tell who moves, so {@code player} does. */
    private record Key(long first, long second, @Nullable Object rest, int player) {
        @Override
        public int hashCode() {
            return (int) SplitMix.draw(first + player, second) + Objects.hashCode(rest);
        }
    }

    private final Game<S, M> game;
    private final KeyPacker packer;
    private final Identities<S> identities;
    private final ContentReader reader;
    private final MutationWatch<S, M> watch;
    private final long[] words = new long[2];

    private ChanceRules(Game<S, M> game, KeyPacker packer, Identities<S> identities) {
        this.game = game;
        this.packer = packer;
        this.identities = identities;
        this.reader = packer.newReader();
        this.watch = new MutationWatch<>(game);
    }

    public static <S, M> Evaluator<S, M> evaluator(Game<S, M> game, S start) {
        KeyPacker packer = Trail.guard(List.of(), () -> new KeyPacker(game, start));
        Identities<S> identities = new Identities<>(game, start);
        return new Evaluator<>(() -> new ChanceRules<>(game, packer, identities), start, Long.MAX_VALUE);
    }

    /** Keeps a game with chance from what would take the dice for a player. */
    public static void refuse(Game<?, ?> game, String what) {
        if (game instanceof Chance) {
            throw new InvalidInputException("a game with chance has no " + what + "; it can only be solved and drawn");
        }
    }

    /** Returns the weights of an unfinished position's moves, or none if a player moves, as in any game without chance. */
    @SuppressWarnings("unchecked") // A game has one type of state.
    public static <S> List<Value> weights(Game<S, ?> game, S state, int moves) {
        List<Long> given = game instanceof Chance ? ((Chance<S>) game).weights(state) : List.of();
        List<Value> weights = new ArrayList<>(
                Objects.requireNonNull(given, "weights returned null").size());
        for (long weight : given) {
            if (weight <= 0 || given.size() != moves) {
                throw new Breach(
                        "weights returned " + given + ", not a positive weight for each of " + moves + " moves");
            }
            weights.add(Value.of(weight));
        }
        return weights;
    }

    /** Returns who moves in a position, or the weights if chance does, or the score if it has no moves. */
    static <S> Object turnIn(Game<S, ?> game, S state, int moves) {
        if (moves == 0) {
            return game.score(state);
        }
        List<Value> weights = weights(game, state, moves);
        return weights.isEmpty() ? Objects.requireNonNull(game.mover(state), "mover returned null") : weights;
    }

    @Override
    public Turn<M> turn(S state) {
        // The game may hand out one list again and again.
        List<M> moves = new ArrayList<>(Objects.requireNonNull(game.moves(state), "moves returned null"));
        if (moves.isEmpty()) {
            long score = game.score(state);
            return new Turn<>(moves, OVER, List.of(Value.of(game.hasMargins() ? score : Long.signum(score))));
        }
        List<Value> weights = weights(game, state, moves.size());
        int player = !weights.isEmpty()
                ? CHANCE
                : Objects.requireNonNull(game.mover(state), "mover returned null") == Player.FIRST ? 1 : 2;
        return new Turn<>(moves, player, weights);
    }

    @Override
    public S play(S state, Turn<M> turn, int move) {
        return Objects.requireNonNull(
                watch.play(state, turn.moves().get(move), turn.moves().size()), "play returned null");
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Object identity(S state) {
        Object key = packer.takesStates ? state : game.key(state);
        Object rest = key == null ? null : packer.pack(key, words, reader);
        boolean saysAll = packer.takesStates || (key == state && rest == null);
        int player = saysAll ? CHANCE : turn(state).player();
        // A key holds only with its mover, so it fails once the game is over, and where the dice hide whose
        // turn follows. A state that is too large to pack comes back as it is.
        boolean isKnownByKey = saysAll ? rest != state : player > CHANCE;
        return key != null && isKnownByKey ? new Key(words[0], words[1], rest, player) : identities.of(state);
    }

    @Override
    public RuntimeException blame(Throwable thrown, List<M> path) {
        return Trail.blame(thrown, path);
    }

    @Override
    public long bytesOf(Object identity) {
        Object rest = identity instanceof Key key ? key.rest : identity;
        return KEY_BYTES + (rest == null ? 0 : rest instanceof Content content ? content.bytes() : LARGE_KEY_BYTES);
    }
}
