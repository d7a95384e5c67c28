package dev.treesolve.cli;

import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.GameSolution;
import dev.treesolve.solver.Options;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** A solved position of a built-in game. */
record GameAnswer<S, M>(NamedGame<S, M> game, S state, GameSolution<M> solution) implements Answer {
    @Override
    public Value value() {
        return solution.value();
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.of(solution.outcome());
    }

    @Override
    public boolean hasMargins() {
        return game.hasMargins();
    }

    @Override
    public String whoseMove() {
        return Answer.whoseMove(game.mover(state));
    }

    @Override
    public Optional<ShownMove> bestMove() {
        return solution.bestMove().map(move -> show(state, move, value(), OptionalInt.empty()));
    }

    @Override
    public Optional<ColourCounts> colours() {
        return solution.colours();
    }

    @Override
    public Effort effort() {
        return solution.effort();
    }

    @Override
    public List<ShownMove> moves(Options options) {
        return solution.moves(options).stream()
                .map(move -> show(state, move.move(), move.value(), move.remoteness()))
                .toList();
    }

    @Override
    public List<ShownMove> line(Options options) {
        List<ShownMove> line = new ArrayList<>();
        S at = state;
        for (M move : solution.line(options)) {
            line.add(show(at, move, value(), OptionalInt.empty()));
            at = game.play(at, move);
        }
        return line;
    }

    @Override
    public Map<String, String> details() {
        Map<String, String> details = new LinkedHashMap<>();
        solution.remoteness().ifPresent(plies -> details.put("Ends in", Units.count(plies, "ply", "plies")));
        exactScore()
                .ifPresent(score ->
                        details.put("Score", score + ", for the " + JsonObject.name(game.mover(state)) + " player"));
        return details;
    }

    @Override
    public void addDetails(JsonObject json) {
        json.put("mover", game.mover(state));
        if (!game.hasMargins()) {
            json.put("remoteness", solution.remoteness());
        }
        exactScore().ifPresent(score -> json.put("score", score));
    }

    /** Returns the mover's score, or only its sign if the solve did not time the win. */
    @Override
    public OptionalLong score() {
        return game.moverScore(state, value().numerator().longValueExact(), solution.remoteness());
    }

    private OptionalLong exactScore() {
        boolean exact = game.hasMargins()
                || solution.outcome() == Outcome.DRAW
                || solution.remoteness().isPresent();
        return exact ? score() : OptionalLong.empty();
    }

    private ShownMove show(S from, M move, Value value, OptionalInt remoteness) {
        return new ShownMove(game.moves(from).indexOf(move), String.valueOf(move), value, remoteness);
    }
}
