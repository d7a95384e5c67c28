package dev.treesolve.cli.answer;

import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.tree.Player;

/** Reports what a proof shows: an exact value, or the answer to a threshold. */
public final class ProofReport {
    private ProofReport() {}

    public static Report report(String headline, Certificate proof) {
        Report report = new Report().say(headline);
        if (proof instanceof ThresholdProof threshold) {
            report.put("atLeast", proof.bound(), "Value", bound -> Answer.claim(bound, threshold.holds()))
                    .put("holds", threshold.holds());
        } else {
            report.putValue(proof.bound()).show("Value", proof.bound()::toDisplayString);
        }
        Report leaves = new Report();
        Report positions = new Report();
        report.put("strategyLeaves", leaves);
        for (Player player : Player.values()) {
            Certificate.Size size = proof.strategy(player).orElse(null);
            Long stored = size == null ? null : Report.orNull(size.positions());
            leaves.put(Units.name(player), size == null ? null : size.leaves());
            positions.put(Units.name(player), stored);
            // Only a game's proof stores positions.
            if (stored != null) {
                report.put("strategyPositions", positions).put("outcome", proof.outcome());
            }
            report.show(player == Player.FIRST ? "First player" : "Second player", () -> describe(proof, player));
        }
        return report;
    }

    private static String describe(Certificate proof, Player player) {
        boolean isExact = proof.exactValue().isPresent();
        Certificate.Size size = proof.strategy(player).orElse(null);
        if (size == null) {
            return isExact ? "loses, and needs no strategy" : "needs no strategy";
        }
        Long positions = Report.orNull(size.positions());
        String promise =
                player == Player.FIRST ? "secures at least" : isExact ? "concedes at most" : "concedes less than";
        return "a strategy of " + (positions == null ? "" : Units.count(positions, "position", "positions") + " and ")
                + (size.leaves() == Long.MAX_VALUE ? "at least " : "") + Units.count(size.leaves(), "leaf", "leaves")
                + " " + promise + " " + proof.bound().toDisplayString();
    }
}
