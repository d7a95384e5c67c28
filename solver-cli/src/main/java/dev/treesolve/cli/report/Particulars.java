package dev.treesolve.cli.report;

import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** What is printed of an answer that depends on the kind of source. */
public interface Particulars {
    static String whoseMove(Player mover) {
        return mover == Player.SECOND ? ", for the second player" : "";
    }

    boolean hasMargins();

    /** Returns what to say after the best move. */
    String whoseMove();

    /** Returns the lines that only this kind of source has, by their headings. */
    Map<String, String> details();

    /** Adds the keys that only this kind of source has. */
    void addDetails(JsonObject json);

    /** Returns the score from the mover's side, if the source has such a thing. */
    default OptionalLong score() {
        return OptionalLong.empty();
    }

    record OfTree(Tree tree, Value value) implements Particulars {
        @Override
        public boolean hasMargins() {
            return tree.scale().kind() == Scale.Kind.SCORE;
        }

        @Override
        public String whoseMove() {
            return Particulars.whoseMove(tree.mover(tree.root()));
        }

        @Override
        public Map<String, String> details() {
            return payoffs()
                    .map(payoffs -> Map.of("Payoffs", Units.payoffs(payoffs)))
                    .orElse(Map.of());
        }

        @Override
        public void addDetails(JsonObject json) {
            payoffs().ifPresent(payoffs -> json.put("payoffs", payoffs));
        }

        private Optional<List<Value>> payoffs() {
            return tree.scale().payoffSum().map(sum -> List.of(value, sum.plus(value.negate())));
        }
    }

    record OfGame<S>(NamedGame<S, ?> game, S state, Value value, OptionalInt remoteness) implements Particulars {
        @Override
        public boolean hasMargins() {
            return game.hasMargins();
        }

        @Override
        public String whoseMove() {
            return Particulars.whoseMove(game.mover(state));
        }

        @Override
        public Map<String, String> details() {
            Map<String, String> details = new LinkedHashMap<>();
            remoteness.ifPresent(plies -> details.put("Ends in", Units.count(plies, "ply", "plies")));
            exactScore()
                    .ifPresent(score -> details.put(
                            "Score",
                            score + ", from the side of the " + JsonObject.name(game.mover(state))
                                    + " player, who is to move"));
            return details;
        }

        @Override
        public void addDetails(JsonObject json) {
            json.put("mover", game.mover(state));
            if (!game.hasMargins()) {
                json.put("remoteness", remoteness);
            }
            exactScore().ifPresent(score -> json.put("score", score));
        }

        /** Returns the mover's score, or only its sign if the solve did not time the win. */
        @Override
        public OptionalLong score() {
            return game.moverScore(state, value.numerator().longValueExact(), remoteness);
        }

        OptionalLong exactScore() {
            return game.hasMargins() || value.equals(Value.of(0)) || remoteness.isPresent()
                    ? score()
                    : OptionalLong.empty();
        }
    }
}
