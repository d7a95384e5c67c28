package dev.treesolve.cli;

import dev.treesolve.proof.Proof;
import dev.treesolve.tree.TreeInfo;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Prints what a proof shows, beside the size of the whole tree if that is given. */
record ProofReport(Proof proof, @Nullable TreeInfo whole) {

    void print(String headline, Treesolve program) {
        if (program.json) {
            JsonObject leaves = new JsonObject()
                    .put("first", orNull(proof.firstLeaves()))
                    .put("second", orNull(proof.secondLeaves()));
            JsonObject json =
                    new JsonObject().put("value", proof.value().toString()).put("strategyLeaves", leaves);
            if (whole != null) {
                json.put("nodes", whole.nodes()).put("leaves", whole.leaves());
            }
            json.print(program.out);
            return;
        }
        program.out.println(headline);
        program.out.println("Value:          " + proof.value());
        program.out.println("First player:   " + describe(proof.firstLeaves(), "secures at least "));
        program.out.println("Second player:  " + describe(proof.secondLeaves(), "concedes at most "));
        if (whole != null) {
            program.out.println("Whole tree:     " + Units.count(whole.leaves(), "leaf", "leaves") + ", "
                    + Units.count(whole.nodes(), "node", "nodes"));
        }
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
