package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Move;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reports moves and their worth. */
public final class MoveReports {
    private MoveReports() {}

    /** Returns a row for each move, and marks those that are as good as the best. */
    static List<Report> table(Subject from, List<? extends Move<?>> moves, Optional<? extends Move<?>> best) {
        Move<?> bestOfAll = moves.stream()
                .filter(move -> best.isPresent() && move.index() == best.get().index())
                .findFirst()
                .orElse(null);
        return MappedList.of(moves, move -> row(MoveName.of(move), move, scoreAfter(from, move), bestOfAll));
    }

    static List<Report> line(List<? extends Move<?>> moves) {
        return MappedList.of(moves, move -> named(MoveName.of(move), move));
    }

    /** {@code score} is what the move scores for its mover, in a game that has a score. */
    public static Report row(MoveName name, Move<?> move, @Nullable Long score, @Nullable Move<?> best) {
        boolean isAsGood = best != null
                && move.value().equals(best.value())
                && move.payoffs().equals(best.payoffs())
                && move.remoteness().equals(best.remoteness());
        Integer remoteness = Report.orNull(move.remoteness());
        return named(name, move)
                .putIfKnown("score", score, "score", String::valueOf)
                .putIfKnown("remoteness", remoteness, "plies left", String::valueOf)
                .show("", () -> isAsGood ? "best" : "");
    }

    /** A move scores what its position would, if it were the only move there. */
    private static @Nullable Long scoreAfter(Subject from, Move<?> move) {
        return from.exactScore(
                move.value(), move.remoteness().stream().map(plies -> plies + 1).findAny());
    }

    private static Report named(MoveName name, Move<?> move) {
        Report report = new Report()
                .put("move", move.index() + 1)
                .put("label", name.label())
                .show("move", name::toString)
                .putValue(move.value());
        return move.payoffs().isEmpty()
                ? report.show("value", move.value()::toDisplayString)
                : report.put("payoffs", move.payoffs(), "payoffs", Units::payoffs);
    }
}
