package dev.treesolve.rules;

import dev.treesolve.game.Chance;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Any game from another start, with a position written as the names of the moves from the rules' own start.
 */
@SuppressWarnings("serial") // It can be serialised if its rules and their states can.
public class NotatedGame<S, M> implements NamedGame<S, M>, Serializable {
    private static final int MOVES_LISTED = 20;

    private static final class WithChance<S, M> extends NotatedGame<S, M> implements Chance<S> {
        WithChance(Game<S, M> rules, S start, String origin) {
            super(rules, start, origin);
        }

        @Override
        @SuppressWarnings("unchecked") // A game has one type of state.
        public List<Long> weights(S state) {
            return ((Chance<S>) rules).weights(state);
        }
    }

    /** All that the rules were made from, which their table keeps; or "" if that is not known. */
    public final String origin;

    final Game<S, M> rules;
    private final S start;

    private NotatedGame(Game<S, M> rules, S start, String origin) {
        this.rules = rules;
        this.start = start;
        this.origin = origin;
    }

    public static <S, M> NotatedGame<S, M> after(Game<S, M> rules, String moves, String origin) {
        S start = follow(rules, moves);
        return rules instanceof Chance
                ? new WithChance<>(rules, start, origin)
                : new NotatedGame<>(rules, start, origin);
    }

    @Override
    public S start() {
        return start;
    }

    @Override
    public S position(String text) {
        return follow(rules, text);
    }

    @Override
    public String positionIn(String line) {
        return PositionLines.cut(this, line.strip(), "/", hasMargins() ? Long.MAX_VALUE : 1);
    }

    @Override
    public List<M> moves(S state) {
        return rules.moves(state);
    }

    @Override
    public S play(S state, M move) {
        return rules.play(state, move);
    }

    @Override
    public Player mover(S state) {
        return rules.mover(state);
    }

    @Override
    public long score(S finished) {
        return rules.score(finished);
    }

    @Override
    public boolean hasMargins() {
        return rules.hasMargins();
    }

    @Override
    public @Nullable Object key(S state) {
        return rules.key(state);
    }

    @Override
    public long lowerBound(S state) {
        return rules.lowerBound(state);
    }

    @Override
    public long upperBound(S state) {
        return rules.upperBound(state);
    }

    @Override
    public List<M> order(S state, List<M> moves) {
        return rules.order(state, moves);
    }

    @Override
    public Optional<Cursor<M>> cursor(S state) {
        return rules.cursor(state);
    }

    @Override
    public Optional<Codec<S>> codec() {
        return rules.codec();
    }

    private static <S, M> S follow(Game<S, M> rules, String text) {
        List<M> path = new ArrayList<>();
        S state = Trail.guard(path, rules::start);
        for (String name : text.isEmpty() || text.equals("-") ? new String[0] : text.split("/", -1)) {
            S from = state;
            List<M> legal = Trail.guard(path, () -> rules.moves(from));
            List<M> named = Trail.guard(
                    path,
                    () -> legal.stream().filter(move -> isCalled(move, name)).toList());
            if (named.size() != 1) {
                throw new InvalidInputException("move " + (path.size() + 1) + " ('" + name + "') is "
                        + (named.isEmpty() ? "illegal: " + list(legal) : "the name of " + named.size() + " moves"));
            }
            path.add(named.get(0));
            state = Trail.guard(path, () -> rules.play(from, named.get(0)));
        }
        return state;
    }

    private static boolean isCalled(Object move, String name) {
        return String.valueOf(move).replace(" ", "").equals(name.replace(" ", ""));
    }

    private static String list(List<?> legal) {
        return legal.isEmpty()
                ? "the game is over"
                : legal.stream()
                        .limit(MOVES_LISTED)
                        .map(String::valueOf)
                        .collect(Collectors.joining(
                                ", ", "the moves are ", legal.size() > MOVES_LISTED ? " and more" : ""));
    }
}
