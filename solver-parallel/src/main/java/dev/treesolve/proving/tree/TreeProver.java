package dev.treesolve.proving.tree;

import dev.treesolve.array.Complete;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Subtree;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proving.Goal;
import dev.treesolve.proving.Prover;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/**
 * Streams a tree's strategies to the file while a {@link StrategyWriter} finds them.
 *
 * <p>Threading: for the thread that waits for the job.
 */
public final class TreeProver extends Prover {
    /** As it was given. The problem's own may be a view, which hides how the tree is held. */
    private final Tree tree;

    private final TreeProblem problem;
    private final boolean smallest;

    /** Whether the strategies say nothing at a node that they come to again, which takes version 2 of the file. */
    private final boolean visitsNodesOnce;

    private final DoubleAdder fractionDone = new DoubleAdder();
    private final Map<Player, Certificate.Size> sizes = new EnumMap<>(Player.class);

    public TreeProver(Tree tree, TreeProblem problem, boolean smallest, @Nullable Path file, Job job)
            throws IOException {
        super(problem, problem.scale(), file, job);
        this.tree = tree;
        this.problem = problem;
        // In a uniform tree, all of a player's strategies have the same size.
        this.smallest = smallest && !(Subtree.wholeOf(tree) instanceof Complete);
        this.visitsNodesOnce = tree instanceof GraphTree graph && !GraphStrategy.canBeUnfolded(graph);
    }

    @Override
    protected Map<Player, Certificate.Size> write(List<Goal> goals, Value bound, boolean isThreshold)
            throws IOException {
        if (file == null) {
            write(goals, new ProofWriter(null));
        } else {
            BodyWriter.write(
                    file, isThreshold ? FileKind.THRESHOLD_PROOF : FileKind.PROOF, visitsNodesOnce ? 2 : 1, body -> {
                        body.value(bound);
                        write(goals, new ProofWriter(body));
                    });
        }
        return sizes;
    }

    private void write(List<Goal> goals, ProofWriter out) throws IOException {
        job.begin("proving", () -> fractionDone.sum() / goals.size());
        for (Goal goal : goals) {
            long leaves;
            if (tree instanceof GraphTree graph) {
                GraphStrategy strategy = new GraphStrategy(graph, goal);
                out.moves(strategy.moves(visitsNodesOnce, job));
                leaves = strategy.leaves();
            } else {
                leaves = new StrategyWriter(problem, goal, smallest, job).write(firstMove, out, fractionDone::add);
            }
            out.endStrategy(goal.player());
            sizes.put(goal.player(), new Certificate.Size(leaves));
        }
        out.finish();
    }
}
