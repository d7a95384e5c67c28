package dev.treesolve.cli.report;

import dev.treesolve.proof.GameProof;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints what a game's proof shows: its value, who wins, or the answer to a threshold.
 *
 * @param atLeast the threshold that was asked about, if one was
 */
public record GameProofReport(GameProof proof, @Nullable Value atLeast) {
    public JsonObject json() {
        JsonObject json = new JsonObject();
        Value threshold = threshold();
        if (threshold == null) {
            json.putValue(proof.lowerBound());
        } else {
            json.put("atLeast", threshold.toString()).put("holds", holds(threshold));
        }
        proof.outcome().ifPresent(outcome -> json.put("outcome", outcome.name().toLowerCase(Locale.ROOT)));
        return json.put("strategyLeaves", sizes(GameProof.Size::leaves))
                .put("strategyPositions", sizes(GameProof.Size::positions));
    }

    public void print(String headline, PrintWriter out) {
        Value threshold = threshold();
        out.println(headline);
        out.println("Value:          "
                + (threshold == null ? proof.lowerBound() : DecisionReport.claim(threshold, holds(threshold))));
        out.println("First player:   " + describe(proof.first(), "secures at least " + proof.lowerBound()));
        out.println("Second player:  " + describe(proof.second(), "concedes at most " + proof.upperBound()));
    }

    /** A file keeps only its bound, so without the question that is given as the nearest threshold. */
    private @Nullable Value threshold() {
        if (atLeast != null || proof.value().isPresent()) {
            return atLeast;
        }
        return proof.first().isPresent()
                ? proof.lowerBound()
                : Value.of(proof.upperBound().numerator().add(BigInteger.ONE), BigInteger.ONE);
    }

    private boolean holds(Value threshold) {
        return proof.lowerBound().compareTo(threshold) >= 0;
    }

    private JsonObject sizes(Function<GameProof.Size, Long> count) {
        return new JsonObject()
                .put("first", proof.first().map(count).orElse(null))
                .put("second", proof.second().map(count).orElse(null));
    }

    private String describe(Optional<GameProof.Size> strategy, String promise) {
        return strategy.map(size -> "a strategy of " + Units.count(size.positions(), "position", "positions") + " and "
                        + (size.leaves() == Long.MAX_VALUE ? "at least " : "")
                        + Units.count(size.leaves(), "leaf", "leaves")
                        + " " + promise)
                .orElse(threshold() == null ? "loses, and needs no strategy" : "needs no strategy");
    }
}
