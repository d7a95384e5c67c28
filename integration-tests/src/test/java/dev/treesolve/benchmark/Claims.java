package dev.treesolve.benchmark;

import dev.treesolve.Trees;
import dev.treesolve.search.Problem;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.task.Image;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.OpenTree;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Tree;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The time that the frontier's lock is held to take a result and hand out the next assignment, by the open tree's size. */
final class Claims {
    private static final int CLAIMS = 16;

    private Claims() {}

    static void run() {
        Tree tree = Trees.generate("hard:depth=40");
        // The first round warms the JIT up.
        for (int levels : new int[] {10, 6, 9, 12, 15}) {
            Image image = new Image(-1, 1, openToDepth(0, levels).toList(), -1, 0, 0, 0);
            double[] nanos = new double[levels < 12 ? 2001 : 101];
            Arrays.setAll(
                    nanos, round -> nanosPerClaim(new TreeProblem(tree, new Plan(Algorithm.RANDOMIZED, round)), image));
            Arrays.sort(nanos);
            Measure.print(
                    "a claim among %,d open nodes, %d levels deep: %.2f microseconds",
                    (2 << levels) - 1, levels, nanos[nanos.length / 2] / 1e3);
        }
    }

    private static Stream<Image.Node> openToDepth(int position, int levels) {
        if (levels == 0) {
            return Stream.of(new Image.Node(position, -1, 1, false, List.of(), -1, 0));
        }
        return Stream.concat(
                Stream.of(new Image.Node(position, -1, 1, false, List.of(), 2, 2)),
                Stream.of(0, 1).flatMap(move -> openToDepth(move, levels - 1)));
    }

    private static double nanosPerClaim(Problem problem, Image image) {
        OpenTree open = new OpenTree(problem, List.of());
        open.open(image);
        // A search weighs its nodes as they come. Here the first claim weighs them all.
        OpenNode assignment = open.claim(Double.MIN_VALUE);
        long start = System.nanoTime();
        int claims = 0;
        for (; assignment != null && claims < CLAIMS; claims++) {
            open.finish(assignment, claims % 2 == 0 ? 1 : -1);
            assignment = open.claim(Double.MIN_VALUE);
        }
        return (double) (System.nanoTime() - start) / claims;
    }
}
