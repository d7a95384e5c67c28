package dev.treesolve.cli;

import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints how a solve ended. Moves count from 1 here. */
record SolveReport(Tree tree, int threads) {

    void print(Solution solution, @Nullable List<Move> moves, @Nullable List<Move> line, Treesolve program) {
        if (program.json) {
            JsonObject json = json(solution);
            if (moves != null) {
                json.put("moves", moves.stream().map(SolveReport::json).toList());
            }
            if (line != null) {
                json.put("line", line.stream().map(SolveReport::json).toList());
            }
            json.print(program.out);
            return;
        }
        PrintWriter out = program.out;
        out.println(verdict(solution.outcome()));
        out.println("Value:      " + solution.value());
        payoffs(solution.value()).ifPresent(payoffs -> out.println("Payoffs:    " + String.join(", ", payoffs)));
        solution.bestMove()
                .ifPresent(move -> out.println("Best move:  "
                        + name(new Move(move, solution.bestMoveLabel().orElse(null), solution.value()))
                        + (tree.mover(tree.root()) == Player.FIRST ? "" : ", for the second player")));
        solution.colours()
                .ifPresent(colours -> out.println("Colours:    " + Units.count(colours.nodes(), "node", "nodes") + ": "
                        + Units.count(colours.first()) + " won by the first player, "
                        + Units.count(colours.second()) + " by the second, "
                        + Units.count(colours.draw()) + " drawn"));
        if (line != null && !line.isEmpty()) {
            out.println("Best line:  " + line.stream().map(SolveReport::name).collect(Collectors.joining(", ")));
        }
        out.println(cost(solution.effort()));
        if (moves != null && !moves.isEmpty()) {
            TextTable table = new TextTable(List.of("move", "value", ""));
            moves.forEach(move -> table.add(
                    List.of(name(move), move.value().toString(), move.value().equals(solution.value()) ? "best" : "")));
            out.println();
            table.print(out);
        }
    }

    void print(SolveTimeoutException timeout, Treesolve program) {
        program.err.println(
                "treesolve: timed out after " + Units.time(timeout.effort().elapsed()));
        if (program.json) {
            JsonObject bounds = new JsonObject()
                    .put("lowerBound", timeout.lowerBound().toString())
                    .put("upperBound", timeout.upperBound().toString());
            withEffort(bounds, timeout.effort()).print(program.out);
            return;
        }
        program.out.println("Not solved in time.");
        program.out.println("Proven:     at least " + timeout.lowerBound() + ", at most " + timeout.upperBound());
        program.out.println(cost(timeout.effort()));
    }

    private JsonObject json(Solution solution) {
        JsonObject json = new JsonObject()
                .put("value", solution.value().toString())
                .put("outcome", solution.outcome().name().toLowerCase(Locale.ROOT))
                .put(
                        "bestMove",
                        solution.bestMove().isPresent() ? solution.bestMove().getAsInt() + 1 : null)
                .put("bestMoveLabel", solution.bestMoveLabel().orElse(null));
        payoffs(solution.value()).ifPresent(payoffs -> json.put("payoffs", payoffs));
        solution.colours()
                .ifPresent(colours -> json.put("nodes", colours.nodes())
                        .put(
                                "colours",
                                new JsonObject()
                                        .put("first", colours.first())
                                        .put("second", colours.second())
                                        .put("draw", colours.draw())));
        return withEffort(json, solution.effort());
    }

    private static JsonObject json(Move move) {
        return new JsonObject()
                .put("move", move.index() + 1)
                .put("label", move.label())
                .put("value", move.value().toString());
    }

    private static String name(Move move) {
        return (move.index() + 1) + (move.label() == null ? "" : " (" + Units.printable(move.label()) + ")");
    }

    private JsonObject withEffort(JsonObject json, Effort effort) {
        return json.put("algorithm", effort.algorithm().toString())
                .put("threads", threads)
                .put("seed", effort.seed())
                .put("leavesRead", effort.leavesRead())
                .put("tasksCancelled", effort.tasksCancelled())
                .put("seconds", effort.elapsed().toNanos() / 1e9);
    }

    private Optional<List<String>> payoffs(Value first) {
        return tree.scale()
                .payoffSum()
                .map(sum -> List.of(first.toString(), sum.plus(first.negate()).toString()));
    }

    private String verdict(Outcome outcome) {
        String wins = tree.scale().kind() == Scale.Kind.SCORE ? "comes out ahead" : "wins";
        return switch (outcome) {
            case FIRST -> "The first player " + wins + " with best play.";
            case SECOND -> "The second player " + wins + " with best play.";
            case DRAW -> "The game is a draw with best play.";
        };
    }

    private String cost(Effort effort) {

        return "Cost:       " + Units.count(effort.leavesRead(), "leaf", "leaves") + " read in "
                + Units.time(effort.elapsed())
                + (effort.tasksCancelled() == 0
                        ? ""
                        : ", " + Units.count(effort.tasksCancelled(), "task", "tasks") + " cancelled")
                + System.lineSeparator()
                + "Method:     " + effort.algorithm() + " on " + Units.count(threads, "thread", "threads")
                + ", seed " + effort.seed();
    }
}
