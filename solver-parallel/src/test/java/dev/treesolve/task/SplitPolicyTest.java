package dev.treesolve.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Workers in lock step, who share every node and read one leaf a round. The rounds show how well they are placed. */
class SplitPolicyTest {
    private static final int SEEDS = 3;

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {"random:depth=18 RANDOMIZED 16 9", "incremental:depth=6 ALPHA_BETA 64 35"})
    void mostWorkersReadLeavesThatAreNeeded(String spec, Algorithm method, int workers, double leastSpeedUp) {
        double alone = 0;
        double together = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Tree tree = Trees.generate(spec + ",seed=" + seed);
            alone += rounds(tree, new Plan(method, seed), 1);
            together += rounds(tree, new Plan(method, seed), workers);
        }

        assertThat(alone / together).isGreaterThan(leastSpeedUp);
    }

    /** Negascout keeps to the order of the moves, but need not name the first of the best, so the win ends the search. */
    @Test
    void aQuickWinIsFoundBehindHugeSiblings() {
        String lost = "[" + "false,".repeat(5000) + "false]";
        String huge = "[" + lost + "],";
        Tree tree = Trees.parse("[" + huge.repeat(3) + "true]");

        assertThat(rounds(tree, new Plan(Algorithm.NEGASCOUT, 0), 2)).isLessThan(1000);
    }

    private static long rounds(Tree tree, Plan plan, int workers) {
        TreeProblem problem = new TreeProblem(tree, plan);
        OpenTree open = new OpenTree(problem, List.of());
        open.open(Image.unstarted(problem.lowest(), problem.highest()));
        long rounds = 0;
        for (; open.result() == null; rounds++) {
            List<OpenNode> leaves = new ArrayList<>();
            while (leaves.size() < workers) {
                OpenNode node = open.claim(leaves.isEmpty() ? 0 : Double.MIN_VALUE);
                if (node == null) {
                    break;
                }
                leaves.add(firstLeaf(node, open));
            }
            for (OpenNode leaf : leaves) {
                if (!leaf.removed) {
                    open.finish(leaf, open.leafRank(leaf).orElseThrow());
                }
            }
        }
        return rounds;
    }

    private static OpenNode firstLeaf(OpenNode assignment, OpenTree open) {
        OpenNode node = assignment;
        while (open.leafRank(node).isEmpty()) {
            open.space.expand(node);
            node.best = node.assured();
            node = open.claimAt(node, 1);
        }
        return node;
    }
}
