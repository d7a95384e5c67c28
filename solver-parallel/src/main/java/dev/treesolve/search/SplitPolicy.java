package dev.treesolve.search;

import org.jspecify.annotations.Nullable;

/**
 * Chooses where an idle task starts. A move is wasted if an elder sibling, its own or an ancestor's, turns out to cut
 * it off. So the best has the fewest unfinished elders (Karp and Zhang, "On parallel evaluation of game trees"), and on
 * a tie is the shallowest, which makes for the longest job.
 *
 * <p>Threading: guarded by its {@link Frontier}.
 */
final class SplitPolicy {
    private final OpenTree open;
    private final int riskPerElder;
    private final int riskBeforeEldest;

    private @Nullable OpenNode best;
    private int bestRisk;

    /** {@code eldestFirst} avoids nodes with no finished child, where a window has not been narrowed yet. */
    SplitPolicy(OpenTree open, Rules rules, boolean eldestFirst) {
        this.open = open;
        this.riskPerElder = rules.prunes() ? 1 : 0;
        this.riskBeforeEldest = rules.prunes() && eldestFirst ? 3 : riskPerElder;
    }

    /** Returns a job that nobody holds, or an expanded node with a move left, or null if there is neither. */
    @Nullable
    OpenNode choose() {
        best = null;
        bestRisk = Integer.MAX_VALUE;
        consider(open.root, 0);
        return best;
    }

    private void consider(OpenNode node, int risk) {
        if (!node.isExpanded()) {
            if (!node.claimed) {
                offer(node, risk);
            }
            return;
        }
        int perElder = node.finishedChildren() == 0 ? riskBeforeEldest : riskPerElder;
        int elders = node.children.size();
        if (open.hasMovesLeft(node)) {
            offer(node, risk + elders * perElder);
        }
        for (int index = 0; index < elders && risk + index * perElder <= bestRisk; index++) {
            consider(node.children.get(index), risk + index * perElder);
        }
    }

    private void offer(OpenNode node, int risk) {
        if (best == null || risk < bestRisk || (risk == bestRisk && node.depth < best.depth)) {
            best = node;
            bestRisk = risk;
        }
    }
}
