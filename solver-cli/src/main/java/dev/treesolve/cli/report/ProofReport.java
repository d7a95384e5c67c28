package dev.treesolve.cli.report;

import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.tree.Player;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Function;

/** Prints what a proof shows: an exact value, or the answer to a threshold. */
public record ProofReport(Certificate certificate) {
    public JsonObject json() {
        JsonObject json = certificate instanceof ThresholdProof threshold
                ? new JsonObject()
                        .put("atLeast", threshold.atLeast().toString())
                        .put("holds", threshold.holds())
                : new JsonObject().putValue(certificate.bound());
        Certificate.Size any = certificate
                .strategy(Player.FIRST)
                .or(() -> certificate.strategy(Player.SECOND))
                .orElseThrow();
        if (any.positions().isEmpty()) {
            return json.put("strategyLeaves", sizes(Certificate.Size::leaves));
        }
        certificate
                .outcome()
                .ifPresent(outcome -> json.put("outcome", outcome.name().toLowerCase(Locale.ROOT)));
        return json.put("strategyLeaves", sizes(Certificate.Size::leaves))
                .put("strategyPositions", sizes(size -> size.positions().orElseThrow()));
    }

    public void print(String headline, PrintWriter out) {
        out.println(headline);
        out.println("Value:          "
                + (certificate instanceof ThresholdProof threshold
                        ? DecisionReport.claim(threshold.atLeast(), threshold.holds())
                        : certificate.bound().toDisplayString()));
        out.println("First player:   " + describe(Player.FIRST, "secures at least "));
        out.println("Second player:  "
                + describe(Player.SECOND, certificate instanceof Proof ? "concedes at most " : "concedes less than "));
    }

    private JsonObject sizes(Function<Certificate.Size, Long> count) {
        return new JsonObject()
                .put("first", certificate.strategy(Player.FIRST).map(count).orElse(null))
                .put("second", certificate.strategy(Player.SECOND).map(count).orElse(null));
    }

    private String describe(Player player, String promise) {
        Certificate.Size size = certificate.strategy(player).orElse(null);
        if (size == null) {
            return certificate instanceof Proof ? "loses, and needs no strategy" : "needs no strategy";
        }
        return "a strategy of "
                + (size.positions().isEmpty()
                        ? ""
                        : Units.count(size.positions().getAsLong(), "position", "positions") + " and ")
                + (size.leaves() == Long.MAX_VALUE ? "at least " : "")
                + Units.count(size.leaves(), "leaf", "leaves") + " " + promise
                + certificate.bound().toDisplayString();
    }
}
