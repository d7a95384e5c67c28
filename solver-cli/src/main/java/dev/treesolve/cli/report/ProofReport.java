package dev.treesolve.cli.report;

import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Prints what a proof shows: an exact value, or the answer to a threshold. */
public record ProofReport(Certificate certificate) {
    public JsonObject json() {
        JsonObject json = certificate instanceof ThresholdProof threshold
                ? new JsonObject()
                        .put("atLeast", threshold.atLeast().toString())
                        .put("holds", threshold.holds())
                : new JsonObject().putValue(bound());
        return json.put(
                "strategyLeaves",
                new JsonObject().put("first", leaves(Player.FIRST)).put("second", leaves(Player.SECOND)));
    }

    public void print(String headline, PrintWriter out) {
        out.println(headline);
        out.println("Value:          "
                + (certificate instanceof ThresholdProof threshold
                        ? DecisionReport.claim(threshold.atLeast(), threshold.holds())
                        : bound().toDisplayString()));
        out.println("First player:   " + describe(Player.FIRST, "secures at least "));
        out.println("Second player:  "
                + describe(Player.SECOND, certificate instanceof Proof ? "concedes at most " : "concedes less than "));
    }

    private String describe(Player player, String promise) {
        Long leaves = leaves(player);
        if (leaves == null) {
            return certificate instanceof Proof ? "loses, and needs no strategy" : "needs no strategy";
        }
        return "a strategy of " + Units.count(leaves, "leaf", "leaves") + " " + promise + bound().toDisplayString();
    }

    private Value bound() {
        return certificate instanceof ThresholdProof threshold ? threshold.atLeast() : ((Proof) certificate).value();
    }

    /** Returns the size of a player's strategy, or null if the proof needs none. */
    private @Nullable Long leaves(Player player) {
        if (certificate instanceof ThresholdProof threshold) {
            return threshold.holds() == (player == Player.FIRST) ? Long.valueOf(threshold.leaves()) : null;
        }
        Proof proof = (Proof) certificate;
        OptionalLong leaves = player == Player.FIRST ? proof.firstLeaves() : proof.secondLeaves();
        return leaves.isPresent() ? Long.valueOf(leaves.getAsLong()) : null;
    }
}
