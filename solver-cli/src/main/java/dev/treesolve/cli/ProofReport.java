package dev.treesolve.cli;

import dev.treesolve.proof.Proof;
import java.io.PrintWriter;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Prints what a proof shows. */
record ProofReport(Proof proof) {
    JsonObject json() {
        JsonObject leaves =
                new JsonObject().put("first", orNull(proof.firstLeaves())).put("second", orNull(proof.secondLeaves()));
        return new JsonObject().put("value", proof.value().toString()).put("strategyLeaves", leaves);
    }

    void print(String headline, PrintWriter out) {
        out.println(headline);
        out.println("Value:          " + proof.value());
        out.println("First player:   " + describe(proof.firstLeaves(), "secures at least "));
        out.println("Second player:  " + describe(proof.secondLeaves(), "concedes at most "));
    }

    private String describe(OptionalLong leaves, String promise) {
        return leaves.isEmpty()
                ? "loses, and needs no strategy"
                : "a strategy of " + Units.count(leaves.getAsLong(), "leaf", "leaves") + " " + promise + proof.value();
    }

    private static @Nullable Long orNull(OptionalLong leaves) {
        return leaves.isPresent() ? Long.valueOf(leaves.getAsLong()) : null;
    }
}
