package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.general.GeneralGame.Solution;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Solves a general game. Backward induction reads every leaf on one thread, whichever algorithm is asked for. */
final class GeneralGames {
    private GeneralGames() {}

    static Finding solve(GeneralGame game, Options options) {
        Deadline deadline = new Deadline(options.timeout().orElse(null));
        Solution solution = deadline.await(game::solve);
        Algorithm algorithm = options.algorithm().orElse(Algorithm.AUTO);
        Effort effort = deadline.effort(
                algorithm, options.seed().orElse(0), game.measure().leaves(), 0);
        return new Finding(
                solution.payoffs().get(0),
                solution.outcome(),
                solution.payoffs(),
                best(solution),
                OptionalInt.empty(),
                solution.outcome()
                        .filter(any -> algorithm == Algorithm.RETROGRADE)
                        .map(any -> colours(solution)),
                effort,
                further -> new MappedList<>(solution.moves().size(), index -> move(solution, index)),
                further -> line(solution));
    }

    /** Backward induction finds the value anyway. A lower value need not favour any other player. */
    static Decision<MoveName> isAtLeast(GeneralGame game, Value threshold, Options options) {
        Finding found = solve(game, options);
        boolean holds = found.value().compareTo(threshold) >= 0;
        int mover = game.player().orElse(0);
        boolean favoursMover =
                holds ? mover == 1 : mover == 2 && found.outcome().isPresent();
        return new Decision<>(holds, found.best().filter(move -> favoursMover).map(MoveName::of), found.effort());
    }

    /** The line stops where chance moves. */
    private static List<Move<Solution>> line(Solution start) {
        return Stream.iterate(
                        best(start),
                        Optional::isPresent,
                        last -> best(last.orElseThrow().move()))
                .map(Optional::orElseThrow)
                .toList();
    }

    private static Optional<Move<Solution>> best(Solution from) {
        return from.bestMove().stream().mapToObj(index -> move(from, index)).findAny();
    }

    private static Move<Solution> move(Solution from, int index) {
        Solution to = from.moves().get(index);
        return new Move<>(to, index, to.game().label(), to.payoffs().get(0), OptionalInt.empty());
    }

    private static ColourCounts colours(Solution root) {
        long[] byRank = new long[3];
        for (Deque<Solution> open = new ArrayDeque<>(List.of(root)); !open.isEmpty(); ) {
            byRank[open.element().outcome().orElseThrow().rank() + 1]++;
            open.addAll(open.remove().moves());
        }
        return new ColourCounts(byRank[2], byRank[0], byRank[1]);
    }
}
