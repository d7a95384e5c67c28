package dev.treesolve.rules;

import static dev.treesolve.rules.Breach.require;

import dev.treesolve.game.Chance;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import dev.treesolve.induction.Evaluator;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves small endings by plain minimax, and holds a game's keys, bounds, order of moves and cursor against the result.
 *
 * <p>Threading: for one thread.
 */
final class HookAudit<S, M> {
    /** The longest game that is followed, which also bounds the recursion of minimax. */
    static final int MAX_PLIES = 500;

    private static final int MAX_NODES = 2000;
    private static final int MAX_KEYS = 1 << 18;

    private record Key(long first, long second, @Nullable Object object, Player mover) {}

    private record Sighting(long value, List<?> path) {}

    private final Game<S, M> game;
    private final List<M> path;
    private final Map<Key, Sighting> stateKeys = new HashMap<>();
    private final Map<Key, Sighting> cursorKeys = new HashMap<>();
    private final Map<Object, List<Value>> expectations = new HashMap<>();
    private final KeyPacker packer;
    private int nodes;

    /** {@code path} is kept as the moves to the position in hand. */
    HookAudit(Game<S, M> game, List<M> path) {
        this.game = game;
        this.path = path;
        this.packer = Trail.guard(path, () -> new KeyPacker(game, game.start()));
    }

    /** Checks a position and all that follow it, unless they are too many, and then returns false. */
    boolean check(S state) {
        nodes = 0;
        return game instanceof Chance
                ? checkExpectation(state)
                : checkAll(state, 0).isPresent();
    }

    /** Returns what a table would know a position by, if the game has keys of its own. */
    List<?> keyOf(S state) {
        long[] words = new long[2];
        Object key = game.key(state);
        Object rest = key == null ? null : packer.pack(key, words, packer.newReader());
        return Arrays.asList(words[0], words[1], rest);
    }

    /** Of the hooks, a game with chance uses only keys. An evaluator never takes its root's value from them. */
    private boolean checkExpectation(S state) {
        Evaluator<S, M> evaluator = ChanceRules.evaluator(game, state);
        for (Evaluator<S, M>.Worker worker = evaluator.start(); worker.step(); ) {
            if (++nodes > MAX_NODES) {
                return false;
            }
        }
        List<Value> value = evaluator.payoffs();
        if (game.key(state) != null
                && expectations.size() < MAX_KEYS
                && ChanceRules.turnIn(game, state, game.moves(state).size()) instanceof Player mover) {
            List<Value> earlier = expectations.computeIfAbsent(List.of(keyOf(state), mover), key -> value);
            require(
                    earlier.equals(value),
                    "a key conflates two positions: one worth " + earlier.get(0) + ", and one worth " + value.get(0));
        }
        return true;
    }

    /** Returns the true value, as a grade from here if there are no margins, unless the walk proves too long. */
    private OptionalLong checkAll(S state, int depth) {
        if (++nodes > MAX_NODES || depth > MAX_PLIES) {
            return OptionalLong.empty();
        }
        List<M> moves = game.moves(state);
        long[] values = new long[moves.size()];
        for (int index = 0; index < values.length; index++) {
            path.add(moves.get(index));
            OptionalLong after = checkAll(game.play(state, moves.get(index)), depth + 1);
            if (after.isEmpty()) {
                return after;
            }
            values[index] = delayed(after.getAsLong(), 1);
            path.remove(path.size() - 1);
        }
        long value = values.length == 0 ? valueOf(game.score(state)) : best(game.mover(state), Arrays.stream(values));
        Cursor<M> states = Cursors.onStates(game, state, packer, new MutationWatch<>(game).sparse());
        checkClaims(states, value, stateKeys);
        if (values.length > 0) {
            checkChoice(game.order(state, moves), moves, values, value);
        }
        game.cursor(state).ifPresent(cursor -> checkCursor(cursor, state, values, value));
        return OptionalLong.of(value);
    }

    private void checkCursor(Cursor<M> cursor, S state, long[] values, long value) {
        checkClaims(cursor, value, cursorKeys);
        checkAgreement(cursor, state);
        List<Object> before = looksOf(cursor);
        List<M> found =
                IntStream.range(0, cursor.findMoves()).mapToObj(cursor::move).toList();
        if (values.length > 0) {
            checkChoice(found, game.moves(state), values, value);
        }
        for (int index = 0; index < found.size(); index++) {
            S next = game.play(state, found.get(index));
            path.add(found.get(index));
            cursor.play(index);
            checkAgreement(cursor, next);
            checkClaims(cursor, delayed(values[game.moves(state).indexOf(found.get(index))], -1), cursorKeys);
            cursor.undo();
            path.remove(path.size() - 1);
            require(found.get(index).equals(cursor.move(index)), "the cursor forgot its moves after undo");
            require(before.equals(looksOf(cursor)), "the cursor did not undo " + found.get(index));
        }
    }

    private void checkAgreement(Cursor<M> cursor, S state) {
        boolean over = game.moves(state).isEmpty();
        require(over == (cursor.findMoves() == 0), "the cursor and the game disagree on whether it is over");
        require(over || cursor.mover() == game.mover(state), "the cursor and the game disagree on who moves");
        require(
                !over || valueOf(cursor.score()) == valueOf(game.score(state)),
                "the cursor and the game disagree on the score");
    }

    private void checkClaims(Cursor<M> cursor, long value, Map<Key, Sighting> seen) {
        long lower = game.hasMargins() ? cursor.lowerBound() : Grades.ofLowerBound(cursor.lowerBound(), 0);
        long upper = game.hasMargins() ? cursor.upperBound() : Grades.ofUpperBound(cursor.upperBound(), 0);
        if (value < lower || value > upper) {
            throw new Breach("the " + (value < lower ? "lower bound, " + name(lower) : "upper bound, " + name(upper))
                    + ", is wrong: the value is " + name(value));
        }
        long[] words = new long[2];
        if (cursor.findMoves() == 0 || !cursor.key(words)) {
            return;
        }
        Key key = new Key(words[0], words[1], StateCursor.keyObject(cursor), cursor.mover());
        Sighting earlier = seen.get(key);
        if (earlier != null && earlier.value != value) {
            throw new Breach("a key conflates two positions: one worth " + name(earlier.value) + " after "
                    + earlier.path + ", and one worth " + name(value));
        }
        if (earlier == null && seen.size() < MAX_KEYS) {
            seen.put(key, new Sighting(value, new ArrayList<>(path)));
        }
    }

    private void checkChoice(List<M> chosen, List<M> moves, long[] values, long value) {
        require(moves.containsAll(chosen), "a move that is offered to the search is not legal, or has no equals");
        require(
                chosen.stream().anyMatch(move -> values[moves.indexOf(move)] == value),
                "every best move is left out of the search");
    }

    private long delayed(long value, int plies) {
        return game.hasMargins() ? value : Grades.delayed(value, plies);
    }

    private static List<Object> looksOf(Cursor<?> cursor) {
        long[] key = new long[2];
        cursor.key(key);
        return List.of(cursor.lowerBound(), cursor.upperBound(), key[0], key[1]);
    }

    private static long best(Player mover, LongStream values) {
        return (mover == Player.FIRST ? values.max() : values.min()).orElseThrow();
    }

    private long valueOf(long score) {
        return game.hasMargins() ? score : Grades.ofScore(score, 0);
    }

    private String name(long value) {
        boolean timed = !game.hasMargins() && Grades.isTimed(value);
        return timed ? Long.signum(value) + " in " + Grades.plies(value) + " plies" : Long.toString(value);
    }
}
