package dev.treesolve.proving.tree;

import dev.treesolve.array.Complete;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Subtree;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes a proof: solves the tree, and then has a {@link StrategyWriter} write each strategy that the answer needs.
 *
 * <p>Threading: for the thread that waits for the job.
 */
public final class Prover {
    private final Tree tree;
    private final TreeProblem problem;
    private final Job job;
    private final boolean smallest;

    private final boolean visitsNodesOnce;
    private final DoubleAdder fractionDone = new DoubleAdder();

    public Prover(Tree tree, Plan plan, boolean smallest, Job job) {
        this.tree = tree;
        this.problem = new TreeProblem(tree, plan, job);
        this.job = job;
        // In a uniform tree, all of a player's strategies have the same size.
        this.smallest = smallest && !(Subtree.wholeOf(tree) instanceof Complete);
        this.visitsNodesOnce = tree instanceof GraphTree graph && !GraphStrategy.canBeUnfolded(graph);
    }

    /** Finds the value, and the strategies that secure it for each player who has anything to secure. */
    public Proof prove(@Nullable Path file) throws IOException {
        return ProofWriter.write(file, FileKind.PROOF, visitsNodesOnce, out -> {
            Scale scale = tree.scale();
            long rank = solve(Valuation::exact);
            boolean needsFirst = scale.kind() == Scale.Kind.SCORE || rank > scale.lowest();
            boolean needsSecond = scale.kind() == Scale.Kind.SCORE || rank < scale.highest();
            double share = needsFirst && needsSecond ? 0.5 : 1;
            out.bound(scale.value(rank));
            return new Proof(
                    scale,
                    scale.value(rank),
                    needsFirst ? Optional.of(write(new Goal(Player.FIRST, rank), out, share)) : Optional.empty(),
                    needsSecond ? Optional.of(write(new Goal(Player.SECOND, rank), out, share)) : Optional.empty());
        });
    }

    /** Answers a threshold with a null window, and finds the strategy of the player whom the answer favours. */
    public ThresholdProof proveAtLeast(Value threshold, @Nullable Path file) throws IOException {
        return ProofWriter.write(file, FileKind.THRESHOLD_PROOF, visitsNodesOnce, out -> {
            Scale scale = tree.scale();
            // The search ends on the rank next to the threshold, on the value's side. No rank may be high enough.
            long rank = scale.value(scale.highest()).compareTo(threshold) < 0
                    ? scale.highest()
                    : solve((whole, search) -> Valuation.atLeast(whole, search, threshold));
            boolean holds = scale.value(rank).compareTo(threshold) >= 0;
            out.bound(threshold);
            return new ThresholdProof(
                    scale, threshold, holds, write(new Goal(holds ? Player.FIRST : Player.SECOND, rank), out, 1));
        });
    }

    private long solve(BiFunction<Problem, Search, Valuation> question) {
        Valuation valuation = question.apply(problem, new ParallelSearch(problem, List.of(), job));
        valuation.announce(job);
        job.noticeStop();
        valuation.start();
        return valuation.await().rank();
    }

    /** Writes a strategy, which is some share of the whole proof, and returns its size. */
    private Certificate.Size write(Goal goal, ProofWriter out, double share) throws IOException {
        job.begin("proving", fractionDone::sum);
        long leaves;
        if (tree instanceof GraphTree graph) {
            GraphStrategy strategy = new GraphStrategy(graph, goal);
            out.moves(strategy.moves(visitsNodesOnce, job));
            leaves = strategy.leaves();
        } else {
            leaves =
                    new StrategyWriter(problem, goal, smallest, job).write(out, done -> fractionDone.add(share * done));
        }
        out.endStrategy(goal.player());
        return new Certificate.Size(leaves);
    }
}
