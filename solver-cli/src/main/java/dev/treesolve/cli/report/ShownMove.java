package dev.treesolve.cli.report;

import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Move;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A move and its worth, as they are printed.
 *
 * @param score what the move scores for its mover, in a game that has a score
 */
public record ShownMove(MoveName name, Value value, OptionalInt remoteness, OptionalLong score, List<Value> payoffs) {
    public ShownMove(MoveName name, Value value, OptionalInt remoteness) {
        this(name, value, remoteness, OptionalLong.empty(), List.of());
    }

    /** A move scores what its position would, if it were the only move there. */
    public static <S> ShownMove of(MoveName name, Move<?> move, NamedGame<S, ?> game, S from) {
        OptionalInt withTheMove =
                move.remoteness().stream().map(plies -> plies + 1).findAny();
        OptionalLong score = new Particulars.OfGame<>(game, from, move.value(), withTheMove).exactScore();
        return new ShownMove(name, move.value(), move.remoteness(), score, List.of());
    }

    public static ShownMove of(Move<?> move) {
        return new ShownMove(new MoveName(move.index(), move.label()), move.value(), OptionalInt.empty());
    }

    public JsonObject json() {
        JsonObject json = new JsonObject()
                .put("move", name.index() + 1)
                .put("label", name.label())
                .putValue(value);
        score.ifPresent(points -> json.put("score", points));
        if (!payoffs.isEmpty()) {
            json.put("payoffs", payoffs);
        }
        return remoteness.isEmpty() ? json : json.put("remoteness", remoteness);
    }

    /** Prints a blank line and a row for each move, and marks those that are as good as the best. */
    public static void print(PrintWriter out, List<ShownMove> all, Optional<MoveName> bestName) {
        ShownMove best = bestName.flatMap(wanted -> all.stream()
                        .filter(move -> move.name.index() == wanted.index())
                        .findFirst())
                .orElse(null);
        Map<String, Function<ShownMove, String>> columns = new LinkedHashMap<>();
        columns.put("move", move -> move.name.toString());
        columns.put(all.get(0).payoffs.isEmpty() ? "value" : "payoffs", ShownMove::worth);
        if (all.stream().anyMatch(move -> move.score.isPresent())) {
            columns.put("score", move -> move.score.isEmpty() ? "" : Long.toString(move.score.getAsLong()));
        }
        if (all.stream().anyMatch(move -> move.remoteness.isPresent())) {
            columns.put(
                    "plies left",
                    move -> move.remoteness.isEmpty() ? "" : Integer.toString(move.remoteness.getAsInt()));
        }
        columns.put("", move -> move.isAsGoodAs(best) ? "best" : "");
        out.println();
        TextTable.print(
                out,
                List.copyOf(columns.keySet()),
                MappedList.of(
                        all,
                        move -> columns.values().stream()
                                .map(cell -> cell.apply(move))
                                .toList()));
    }

    private boolean isAsGoodAs(@Nullable ShownMove best) {
        return best != null
                && value.equals(best.value)
                && payoffs.equals(best.payoffs)
                && remoteness.equals(best.remoteness);
    }

    private String worth() {
        return payoffs.isEmpty() ? value.toDisplayString() : Units.payoffs(payoffs);
    }
}
