package dev.treesolve.cli.report;

import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.GameSolution;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * The solution of any source, as it is printed.
 *
 * @param outcome who wins, unless the game is general-sum
 * @param moves finds every move's value
 * @param line finds a line of best play
 */
public record Answer(
        Value value,
        Optional<Outcome> outcome,
        Optional<MoveName> bestMove,
        Optional<ColourCounts> colours,
        Effort effort,
        Particulars particulars,
        Function<Options, List<ShownMove>> moves,
        Function<Options, List<ShownMove>> line) {

    public static Answer of(Tree tree, Solution solution) {
        return new Answer(
                solution.value(),
                Optional.of(solution.outcome()),
                solution.bestMove().stream()
                        .mapToObj(index ->
                                new MoveName(index, solution.bestMoveLabel().orElse(null)))
                        .findAny(),
                solution.colours(),
                solution.effort(),
                new Particulars.OfTree(tree, solution.value()),
                options -> MappedList.of(solution.strategy(options).moves(), ShownMove::of),
                options -> MappedList.of(solution.strategy(options).line(), ShownMove::of));
    }

    public static <S, M> Answer of(NamedGame<S, M> game, S state, GameSolution<M> solution) {
        Value value = solution.value();
        return new Answer(
                value,
                Optional.of(solution.outcome()),
                solution.bestMove().map(move -> MoveName.of(move, game.moves(state))),
                solution.colours(),
                solution.effort(),
                new Particulars.OfGame<>(game, state, value, solution.remoteness()),
                options -> showAll(game, state, solution.moves(options)),
                options -> showLine(game, state, MappedList.of(solution.bestLine(options), Move::move), value));
    }

    /** A cluster finds no other moves, and no line. */
    public static Answer of(ClusterSolution solution, Particulars particulars) {
        return new Answer(
                solution.value(),
                Optional.of(solution.outcome()),
                solution.bestMove().map(move -> new MoveName(move.index(), move.label())),
                solution.colours(),
                solution.effort(),
                particulars,
                options -> List.of(),
                options -> List.of());
    }

    private static <S, M> List<ShownMove> showLine(Game<S, M> game, S start, List<M> moves, Value value) {
        List<ShownMove> line = new ArrayList<>();
        S state = start;
        for (M move : moves) {
            line.add(new ShownMove(MoveName.of(move, game.moves(state)), value, OptionalInt.empty()));
            state = game.play(state, move);
        }
        return line;
    }

    private static <S, M> List<ShownMove> showAll(NamedGame<S, M> game, S state, List<Move<M>> moves) {
        return new MappedList<>(
                moves.size(),
                index -> ShownMove.of(MoveName.of(index, moves.get(index).move()), moves.get(index), game, state));
    }
}
