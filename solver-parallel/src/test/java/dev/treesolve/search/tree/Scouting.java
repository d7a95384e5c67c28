package dev.treesolve.search.tree;

import dev.treesolve.search.Problem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/** Sends scouts at every node, so that tiny trees test them. */
public final class Scouting {
    private Scouting() {}

    public static Problem everywhere(Tree tree, long seed) {
        int depth = tree.scale().kind() == Scale.Kind.SCORE ? Integer.MAX_VALUE : 0;
        return new TreeProblem(tree, new Plan(Algorithm.AUTO, seed), new Survey(seed % 2 == 0, depth, 0));
    }
}
