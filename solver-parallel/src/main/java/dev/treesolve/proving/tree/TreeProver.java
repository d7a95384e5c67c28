package dev.treesolve.proving.tree;

import dev.treesolve.array.Complete;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Subtree;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proving.Goal;
import dev.treesolve.proving.MoveBits;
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

    private final DoubleAdder fractionDone = new DoubleAdder();
    private final Map<Player, Certificate.Size> sizes = new EnumMap<>(Player.class);

    public TreeProver(Tree tree, TreeProblem problem, boolean smallest, @Nullable Path file, Job job)
            throws IOException {
        super(problem, problem.scale(), file, job);
        this.tree = tree;
        this.problem = problem;
        // In a uniform tree, all of a player's strategies have the same size.
        this.smallest = smallest && !(Subtree.wholeOf(tree) instanceof Complete);
    }

    @Override
    protected Map<Player, Certificate.Size> write(List<Goal> goals, Value bound, boolean isThreshold)
            throws IOException {
        job.begin("proving", () -> fractionDone.sum() / goals.size());
        boolean visitsNodesOnce = tree instanceof GraphTree graph
                && goals.stream().anyMatch(goal -> !new GraphStrategy(graph, goal).canBeUnfolded());
        if (file == null) {
            write(goals, visitsNodesOnce, null);
        } else {
            BodyWriter.write(
                    file, isThreshold ? FileKind.THRESHOLD_PROOF : FileKind.PROOF, visitsNodesOnce ? 2 : 1, out -> {
                        out.value(bound);
                        write(goals, visitsNodesOnce, out);
                    });
        }
        return sizes;
    }

    /**
     * Writes the strategies' moves as one run of bits, and then the length of each.
     *
     * @param visitsNodesOnce whether they say nothing at a node that they come to again, as version 2 of the file has it
     */
    private void write(List<Goal> goals, boolean visitsNodesOnce, @Nullable BodyWriter out) throws IOException {
        MoveBits bits = new MoveBits();
        long[] lengths = {ABSENT, ABSENT};
        for (Goal goal : goals) {
            long start = bits.length();
            long leaves = tree instanceof GraphTree graph
                    ? new GraphStrategy(graph, goal).addTo(bits, visitsNodesOnce, job)
                    : new StrategyWriter(problem, goal, smallest, job).write(firstMove, bits, out, fractionDone::add);
            lengths[goal.player() == Player.FIRST ? 0 : 1] = bits.length() - start;
            sizes.put(goal.player(), new Certificate.Size(leaves));
        }
        if (out != null) {
            bits.finish(out);
            out.words(lengths, lengths.length);
        }
    }
}
