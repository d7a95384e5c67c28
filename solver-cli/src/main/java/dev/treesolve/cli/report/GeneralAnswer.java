package dev.treesolve.cli.report;

import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.tree.TreeInfo;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** A solved general game. Backward induction reads every leaf, whichever algorithm is asked for. */
public record GeneralAnswer(GeneralGame.Solution solution, Effort effort) implements Particulars {
    public static Answer solve(GeneralGame game, Algorithm algorithm, long seed) {
        long start = System.nanoTime();
        GeneralGame.Solution solution = game.solve();
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        return new GeneralAnswer(
                        solution, new Effort(algorithm, seed, measure(game).leaves(), 0, elapsed))
                .answer();
    }

    /** Returns a game's shape. It is not packed, so it has no stored size. */
    public static TreeInfo measure(GeneralGame game) {
        long leaves = 0;
        long depth = -1;
        IntSummaryStatistics branching = new IntSummaryStatistics();
        for (List<GeneralGame> level = List.of(game); !level.isEmpty(); depth++) {
            leaves += level.stream().filter(node -> node.moves().isEmpty()).count();
            level.stream()
                    .mapToInt(node -> node.moves().size())
                    .filter(moves -> moves > 0)
                    .forEach(branching);
            level = level.stream().flatMap(node -> node.moves().stream()).toList();
        }
        return new TreeInfo(
                leaves + branching.getCount(),
                leaves,
                depth,
                depth == 0 ? 0 : branching.getMin(),
                Math.max(0, branching.getMax()),
                0);
    }

    private Answer answer() {
        return new Answer(
                solution.payoffs().get(0),
                solution.outcome(),
                bestMove(),
                colours(),
                effort,
                this,
                options -> moves(),
                options -> line());
    }

    @Override
    public boolean hasMargins() {
        return true;
    }

    @Override
    public String whoseMove() {
        return ", for player " + solution.game().player().orElse(0);
    }

    private Optional<MoveName> bestMove() {
        return solution.bestMove().stream()
                .mapToObj(index -> show(solution, index).name())
                .findAny();
    }

    private Optional<ColourCounts> colours() {
        if (effort.algorithm() != Algorithm.RETROGRADE || solution.outcome().isEmpty()) {
            return Optional.empty();
        }
        long[] byRank = new long[3];
        for (Deque<GeneralGame.Solution> open = new ArrayDeque<>(List.of(solution)); !open.isEmpty(); ) {
            byRank[open.element().outcome().orElseThrow().rank() + 1]++;
            open.addAll(open.remove().moves());
        }
        return Optional.of(new ColourCounts(byRank[2], byRank[0], byRank[1]));
    }

    private List<ShownMove> moves() {
        return new MappedList<>(solution.moves().size(), index -> show(solution, index));
    }

    /** The line stops where chance moves. */
    private List<ShownMove> line() {
        List<ShownMove> line = new ArrayList<>();
        for (GeneralGame.Solution at = solution;
                at.bestMove().isPresent();
                at = at.moves().get(at.bestMove().getAsInt())) {
            line.add(show(at, at.bestMove().getAsInt()));
        }
        return line;
    }

    @Override
    public Map<String, String> details() {
        return Map.of("Payoffs", Units.payoffs(solution.payoffs()));
    }

    @Override
    public void addDetails(JsonObject json) {
        json.put("payoffs", solution.payoffs());
        if (effort.algorithm() == Algorithm.RETROGRADE) {
            json.put("nodes", measure(solution.game()).nodes()).put("colours", null);
        }
    }

    private static ShownMove show(GeneralGame.Solution from, int index) {
        GeneralGame.Solution to = from.moves().get(index);
        String label = to.game().label();
        return new ShownMove(
                new MoveName(index, label.isEmpty() ? null : label),
                to.payoffs().get(0),
                OptionalInt.empty(),
                OptionalLong.empty(),
                to.payoffs());
    }
}
