package dev.treesolve.search.tree;

import dev.treesolve.task.Frame;
import dev.treesolve.task.Loop;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search: alpha-beta that cuts on equality. On wins and losses it is AND/OR evaluation with short-circuit, and
 * with shuffled moves it is the randomized algorithm.
 *
 * <p>Each node on the path is a {@link Frame}, whose mover is sure of {@code alpha}, and can be held to {@code beta}. Both are
 * from that mover's side: {@code ^ side} turns the first player's rank into the mover's, and back.
 */
final class AlphaBeta extends Loop {
    private final Tree tree;
    private final long orderKey;
    private final boolean shuffles;
    private final @Nullable Finisher finisher;
    private long leaves;

    AlphaBeta(Tree tree, Plan plan, @Nullable Finisher finisher) {
        super(tree.scale(), new Frame());
        this.tree = tree;
        this.finisher = finisher;
        this.orderKey = MoveOrder.key(plan.seed());
        this.shuffles = plan.shuffles(tree.scale());
    }

    @Override
    protected long leavesRead() {
        return leaves + (finisher == null ? 0 : finisher.leavesRead);
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        Tree view = tree;
        Frame frame = top;
        long step = steps;
        long read = leaves;
        boolean finished = false;
        while (true) {
            // The short-circuit: once alpha reaches beta, as at an OR's first true child, the other moves are skipped.
            if (frame.alpha >= frame.beta || frame.next == frame.end) {
                if (frame == bottom) {
                    finished = true;
                    break;
                }
                Frame parent = frame.parent;
                parent.alpha = Math.max(parent.alpha, frame.alpha ^ frame.side ^ parent.side);
                frame = parent;
                continue;
            }
            // Another thread's result raises this flag when it narrows or cancels this work. See ShortCircuit.
            if (step >= pollAt || assignment.needsAttention) {
                break;
            }
            long node = view.child(frame.node, frame.nextMove());
            int count = view.childCount(node);
            step++;
            if (count == 0) {
                read++;
                frame.alpha = Math.max(frame.alpha, view.rank(node) ^ frame.side);
                continue;
            }
            // A small subtree is searched whole, by quicker code that never pauses.
            if (finisher != null && finisher.accepts(node)) {
                frame.alpha = Math.max(frame.alpha, finisher.finish(node, frame.low(), frame.high()) ^ frame.side);
                continue;
            }
            long order = shuffles ? MoveOrder.shuffled(orderKey, node, count) : MoveOrder.LEFT_TO_RIGHT;
            Frame child = frame.enter(node, view.mover(node), count, order, step);
            boolean sameMover = child.side == frame.side;
            child.alpha = sameMover ? frame.alpha : ~frame.beta;
            child.beta = sameMover ? frame.beta : ~frame.alpha;
            frame = child;
        }
        top = frame;
        steps = step;
        leaves = read;
        return finished;
    }
}
