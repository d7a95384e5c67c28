package dev.treesolve.cli.report;

import dev.treesolve.solver.Effort;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A finished solve, and its printing.
 *
 * @param moves every move, if they were asked for
 * @param line a line of best play, if it was asked for
 */
public record SolveReport(
        Answer answer,
        @Nullable List<ShownMove> moves,
        @Nullable List<ShownMove> line,
        int threads) implements Printable {
    @Override
    public JsonObject json(JsonObject json) {
        Optional<MoveName> best = answer.bestMove();
        json.putValue(answer.value())
                .put("outcome", answer.outcome().orElse(null))
                .put("bestMove", best.map(move -> move.index() + 1).orElse(null))
                .put("bestMoveLabel", best.map(MoveName::label).orElse(null));
        answer.particulars().addDetails(json);
        answer.colours()
                .ifPresent(colours -> json.put("nodes", colours.nodes())
                        .put(
                                "colours",
                                new JsonObject()
                                        .put("first", colours.first())
                                        .put("second", colours.second())
                                        .put("draw", colours.draw())));
        addEffort(json, answer.effort(), threads);
        if (moves != null) {
            json.put("moves", MappedList.of(moves, ShownMove::json));
        }
        // A batch has already taken the key for the number of the input's line.
        return line == null
                ? json
                : json.put(json.fields.containsKey("line") ? "bestLine" : "line", MappedList.of(line, ShownMove::json));
    }

    /** Returns the mover's score where the game has one, and otherwise the value. */
    @Override
    public String listed(String position) {
        OptionalLong score = answer.particulars().score();
        return position + " "
                + (score.isPresent()
                        ? Long.toString(score.getAsLong())
                        : answer.value().toDisplayString());
    }

    @Override
    public void print(PrintWriter out) {
        out.println(verdict());
        TextTable.printField(out, "Value", answer.value().toDisplayString());
        answer.particulars().details().forEach((heading, text) -> TextTable.printField(out, heading, text));
        answer.bestMove()
                .ifPresent(move -> TextTable.printField(
                        out, "Best move", move + answer.particulars().whoseMove()));
        answer.colours()
                .ifPresent(colours -> TextTable.printField(
                        out,
                        "Colours",
                        Units.count(colours.nodes(), "node", "nodes") + ": "
                                + Units.count(colours.first()) + " won by the first player, "
                                + Units.count(colours.second()) + " by the second, "
                                + Units.count(colours.draw()) + " drawn"));
        if (line != null && !line.isEmpty()) {
            TextTable.printField(
                    out,
                    "Best line",
                    line.stream().map(move -> move.name().toString()).collect(Collectors.joining(", ")));
        }
        printCost(out, answer.effort(), threads);
        if (moves != null && !moves.isEmpty()) {
            ShownMove.print(out, moves, answer.bestMove());
        }
    }

    static JsonObject addEffort(JsonObject json, Effort effort, int threads) {
        return json.put("algorithm", effort.algorithm().toString())
                .put("threads", threads)
                .put("seed", effort.seed())
                .put("leavesRead", effort.leavesRead())
                .put("tasksCancelled", effort.tasksCancelled())
                .put("seconds", effort.elapsed().toNanos() / 1e9);
    }

    static void printCost(PrintWriter out, Effort effort, int threads) {
        String cancelled = ", " + Units.count(effort.tasksCancelled(), "task", "tasks") + " cancelled";
        TextTable.printField(
                out,
                "Cost",
                Units.count(effort.leavesRead(), "leaf", "leaves") + " read in " + Units.time(effort.elapsed())
                        + (effort.tasksCancelled() == 0 ? "" : cancelled));
        TextTable.printField(
                out,
                "Method",
                effort.algorithm() + " on " + Units.count(threads, "thread", "threads") + ", seed " + effort.seed());
    }

    private String verdict() {
        String wins = answer.particulars().hasMargins() ? "comes out ahead" : "wins";
        if (answer.outcome().isEmpty()) {
            return "Solved by backward induction; the value is player 1's payoff.";
        }
        return switch (answer.outcome().get()) {
            case FIRST -> "The first player " + wins + " with best play.";
            case SECOND -> "The second player " + wins + " with best play.";
            case DRAW -> "The game is a draw with best play.";
        };
    }
}
