package dev.treesolve.solver;

import dev.treesolve.array.Complete;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.proving.Prover;
import dev.treesolve.proving.tree.TreeProver;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The questions that a solver answers about a tree. */
record TreeSolving(Jobs jobs, Tree tree, Options options) {
    private static final long LEAVES_THAT_TAKE_HOURS = 1L << 46;

    Solution solve() {
        return jobs.search(tree, options, job -> start(job).get());
    }

    CompletableFuture<Solution> solveAsync() {
        return jobs.submit(() -> Jobs.scaleOf(tree), options, this::start);
    }

    private Supplier<Solution> start(Job job) {
        if (tree instanceof GeneralTree general) {
            Supplier<Findings<Integer>> found = new Evaluating(options, job).start(general.game());
            return () -> new Solution(found.get(), any -> {
                throw general.refusal();
            });
        }
        Attempt<TreeProblem> attempt = new Attempt<>(plan -> problem(plan, job), null, options, job);
        return () -> Solution.of(new FurtherSearches<>(jobs, attempt), options);
    }

    Decision<Integer> decide(Value atLeast) {
        if (tree instanceof GeneralTree general) {
            return Evaluating.decide(
                    solve().found, atLeast, () -> general.game().player().orElseThrow());
        }
        return jobs.search(
                tree,
                options,
                job -> new Attempt<>(plan -> problem(plan, job), atLeast, options, job).decide(move -> move));
    }

    <T> T prove(@Nullable Path file, Jobs.WithFiles<Prover, T> question) throws IOException {
        return jobs.callWithFiles(tree::scale, options, job -> {
            TreeProblem problem = new TreeProblem(tree, options.fastestPlan(), job);
            return question.apply(new TreeProver(tree, problem, options.wantsSmallestProof(), file, job));
        });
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
        if (options.trace().isPresent() && options.checkpoint().isPresent()) {
            throw new IllegalArgumentException("a traced search cannot have a checkpoint");
        }
        TreeProblem problem = new TreeProblem(tree, plan, job);
        options.trace().ifPresent(steps -> problem.trace(options.traceDepth(), steps));
        problem.keepTable(jobs.budget, job);
        return problem;
    }
}
