package dev.treesolve.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A table in a map: every position is judged by its moves, round after round, until nothing changes. */
final class PlainTable<S, M> {
    private record Worth(long value, int plies) {}

    private final Game<S, M> game;
    private final Map<S, List<S>> successors = new LinkedHashMap<>();
    private final Map<S, Worth> known = new HashMap<>();

    PlainTable(Game<S, M> game) {
        this.game = game;
        for (Deque<S> open = new ArrayDeque<>(List.of(game.start())); !open.isEmpty(); ) {
            S state = open.remove();
            if (!successors.containsKey(state)) {
                successors.put(
                        state,
                        game.moves(state).stream()
                                .map(move -> game.play(state, move))
                                .toList());
                open.addAll(successors.get(state));
            }
        }
        successors.forEach((state, next) -> {
            if (next.isEmpty()) {
                known.put(state, new Worth(game.hasMargins() ? game.score(state) : Long.signum(game.score(state)), 0));
            }
        });
        repeat(state -> {
            Worth best = best(state);
            boolean isWin = best != null && !game.hasMargins() && sign(state, best) > 0;
            boolean isDraw = best != null && !game.hasMargins() && best.value == 0;
            return isWin || (!isDraw && known.keySet().containsAll(successors.get(state))) ? best : null;
        });
        repeat(state -> best(state) != null && best(state).value == 0 ? best(state) : null);
    }

    void check(Table<S, M> table) {
        long[] bySign = new long[3];
        for (S state : successors.keySet()) {
            Table.Entry<M> entry = table.lookUp(state).orElseThrow();
            List<M> legal = game.moves(state);
            List<S> next = legal.stream().map(move -> game.play(state, move)).toList();
            List<Move<M>> moves = IntStream.range(0, legal.size())
                    .boxed()
                    .sorted(Comparator.comparing(index -> worth(next.get(index)), bestFirst(state)))
                    .map(index -> Move.ofGame(
                            legal.get(index),
                            index,
                            Value.of(worth(next.get(index)).value),
                            remoteness(next.get(index))))
                    .toList();
            assertEquals(new Table.Entry<>(Value.of(worth(state).value), remoteness(state), moves), entry);
            bySign[sign(state, worth(state)) + 1]++;
        }
        assertEquals(new Table.Counts(bySign[2], bySign[0], bySign[1]), table.counts());
    }

    /** Each round sees only the rounds before it, so a position is judged in the round of its remoteness. */
    private void repeat(Function<S, Worth> judge) {
        Map<S, Worth> found = new HashMap<>();
        do {
            found.clear();
            for (S state : successors.keySet()) {
                Worth best = known.containsKey(state) ? null : judge.apply(state);
                if (best != null) {
                    found.put(state, new Worth(best.value, best.plies + 1));
                }
            }
            known.putAll(found);
        } while (!found.isEmpty());
    }

    private Worth best(S state) {
        return successors.get(state).stream()
                .map(known::get)
                .filter(Objects::nonNull)
                .min(bestFirst(state))
                .orElse(null);
    }

    private Comparator<Worth> bestFirst(S state) {
        Comparator<Worth> rising = Comparator.comparingLong(Worth::value);
        return (game.mover(state) == Player.FIRST ? rising.reversed() : rising)
                .thenComparingInt(worth -> sign(state, worth) < 0 ? -worth.plies : worth.plies);
    }

    private int sign(S state, Worth worth) {
        return Long.signum(worth.value) * (game.mover(state) == Player.FIRST ? 1 : -1);
    }

    private Worth worth(S state) {
        return known.getOrDefault(state, new Worth(0, Integer.MAX_VALUE));
    }

    private OptionalInt remoteness(S state) {
        return known.containsKey(state) ? OptionalInt.of(known.get(state).plies) : OptionalInt.empty();
    }
}
