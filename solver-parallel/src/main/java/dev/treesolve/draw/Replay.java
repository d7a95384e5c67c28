package dev.treesolve.draw;

import dev.treesolve.array.Bisection;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Step;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The steps that a search takes among the branches of a sketch. They tell each branch what the search knew of it, or that it
 * was skipped.
 *
 * <p>Threading: for one thread at a time.
 */
final class Replay {
    private final Sketch sketch;
    private final Set<Branch> visited = new HashSet<>();

    /** The branches in which the search may yet try more moves. */
    private final Set<Branch> open = new HashSet<>();

    private Replay(Sketch sketch) {
        this.sketch = sketch;
    }

    /** Runs the search, marks the sketch, and returns the leaves that were read if it came to an end. */
    static OptionalLong run(Solver solver, Sketch sketch, Algorithm algorithm, long seed, Duration time) {
        if (algorithm == Algorithm.RETROGRADE && !sketch.isWhole()) {
            // It skips nothing, and would take too long.
            return OptionalLong.empty();
        }
        Replay replay = new Replay(sketch);
        int depth = sketch.branches().stream()
                .mapToInt(branch -> branch.depth)
                .max()
                .orElseThrow();
        Options options = Options.DEFAULTS
                .withAlgorithm(algorithm)
                .withSeed(seed)
                .withTimeout(time)
                .withTrace(depth, step -> replay.note(step, branchAt(sketch.root, step.path())));
        try {
            long leavesRead = solver.solve(sketch.tree, options).effort().leavesRead();
            replay.markSkipped();
            return OptionalLong.of(leavesRead);
        } catch (SolveTimeoutException unfinished) {
            // A further pass or a second search may still come to any branch.
            if (algorithm != Algorithm.NEGASCOUT && algorithm != Algorithm.MTDF) {
                replay.markSkipped();
            }
            return OptionalLong.empty();
        }
    }

    private void markSkipped() {
        for (Branch parent : sketch.branches()) {
            boolean left = visited.contains(parent) && !open.contains(parent);
            parent.children.forEach(child -> child.skipped = parent.skipped || (left && !visited.contains(child)));
        }
    }

    private void note(Step step, @Nullable Branch branch) {
        if (branch == null) {
            return;
        }
        visited.add(branch);
        if (step.kind() == Step.Kind.ENTER) {
            open.add(branch);
        } else if (step.kind() == Step.Kind.RETURN) {
            open.remove(branch);
        }
        if (branch instanceof Branch.Node node) {
            node.learn(step);
        }
        if (sketch.steps.size() < Budget.STEPS) {
            sketch.steps.add(new Sketch.StepAt(step, branch));
        }
    }

    /** Returns the node or the gap at the end of a path, or null if that lies below what is drawn. */
    private static @Nullable Branch branchAt(Branch root, List<Integer> path) {
        Branch branch = root;
        for (int move : path) {
            List<Branch> children = branch.children;
            if (children.isEmpty()) {
                return null;
            }
            branch = children.get((int) Bisection.first(
                    0, children.size() - 1, index -> children.get((int) index).endsAfter(move)));
        }
        return branch;
    }
}
