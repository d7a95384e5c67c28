package dev.treesolve.solver;

import dev.treesolve.array.Complete;
import dev.treesolve.proving.tree.Prover;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The questions that a solver answers about a tree. */
record TreeSolving(Jobs jobs, Tree tree, Options options) {
    private static final long LEAVES_THAT_TAKE_HOURS = 1L << 46;

    Supplier<Solution> solve(Job job) {
        Solving<TreeProblem> solving = start(null, job);
        return () -> new Solution(solving);
    }

    Supplier<Decision<Integer>> decide(Value atLeast, Job job) {
        Solving<TreeProblem> solving = start(atLeast, job);
        return () -> solving.decide(move -> move);
    }

    Prover prover(Job job) {
        return new Prover(tree, options.fastestPlan(), options.wantsSmallestProof(), job);
    }

    SolveTimeoutException timeout(Job job) {
        return Solving.nothingProven(tree, options).of(job);
    }

    private Solving<TreeProblem> start(@Nullable Value atLeast, Job job) {
        return new Solving<>(plan -> problem(plan, job), atLeast, options, jobs, job);
    }

    private TreeProblem problem(Plan plan, Job job) {
        if (!plan.prunes()
                && tree instanceof Complete complete
                && complete.asUniform().shape().leaves() >= LEAVES_THAT_TAKE_HOURS) {
            LoggerFactory.getLogger(Solver.class)
                    .warn(
                            "retrograde reads all {} leaves, which may take days; auto skips most of them",
                            complete.asUniform().shape().leaves());
        }
        return new TreeProblem(tree, plan, job);
    }
}
