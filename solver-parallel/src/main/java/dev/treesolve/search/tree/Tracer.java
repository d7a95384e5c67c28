package dev.treesolve.search.tree;

import dev.treesolve.solver.Step;
import dev.treesolve.task.Frame;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the nodes that a search visits into {@link Step}s. The loops say only where they go and what they read. A node has
 * been left once the search visits another that is no deeper, and its bounds follow from its children's. So the steps do not
 * depend on whether a node was a frame or an open node.
 *
 * <p>Threading: for a search on one thread.
 */
final class Tracer {
    /** A node on the search's path. Its bounds are from the mover's side, as in a {@link Frame}. */
    private static final class Visit {
        long node;
        long side;
        long low;
        long high;
        int movesLeft;
        int latestMove = -1;
        long secured = Long.MIN_VALUE;

        // The most that the earlier moves can be worth, and the most for the latest, which may yet be searched again.
        long hopedEarlier = Long.MIN_VALUE;
        long hopedLatest = Long.MIN_VALUE;
    }

    private final TreeProblem problem;
    private final Tree tree;
    private final int deepestTold;
    private final Consumer<Step> listener;
    private final List<Visit> visits = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    Tracer(TreeProblem problem, int deepestTold, Consumer<Step> listener) {
        this.problem = problem;
        this.tree = problem.tree();
        this.deepestTold = deepestTold;
        this.listener = listener;
    }

    /** Hears of a visit to a node, which must be followed by its moves, by {@link #read} or by {@link #recall}. */
    void visit(int depth, int move, long node, long low, long high, boolean readsLeaf) {
        returnTo(depth);
        if (depth > 0) {
            Visit parent = last();
            if (move != parent.latestMove) {
                parent.movesLeft--;
                parent.latestMove = move;
                parent.hopedEarlier = Math.max(parent.hopedEarlier, parent.hopedLatest);
                parent.hopedLatest = Long.MAX_VALUE;
            }
            path.add(move);
        }
        Visit visit = new Visit();
        visit.node = node;
        visit.low = low;
        visit.high = high;
        visit.movesLeft = tree.childCount(node);
        visit.side = visit.movesLeft == 0 ? 0 : Frame.sideOf(tree.mover(node));
        visits.add(visit);
        if (!readsLeaf) {
            tell(Step.Kind.ENTER, low, high, 0, null);
        }
    }

    /** Hears the rank of the leaf that was visited last. */
    void read(long rank) {
        leave(Step.Kind.LEAF, rank, rank, false);
    }

    /** Hears that a table has settled the node that was visited last. */
    void recall(long lower, long upper) {
        leave(Step.Kind.RETURN, lower, upper, false);
    }

    /** Leaves every node that is at least so deep. */
    void returnTo(int depth) {
        while (visits.size() > depth) {
            Visit visit = last();
            boolean isCut = visit.movesLeft > 0;
            long hoped = isCut ? Long.MAX_VALUE : Math.max(visit.hopedEarlier, visit.hopedLatest);
            boolean maximises = visit.side == 0;
            leave(Step.Kind.RETURN, maximises ? visit.secured : ~hoped, maximises ? hoped : ~visit.secured, isCut);
        }
    }

    private void leave(Step.Kind kind, long lower, long upper, boolean isCut) {
        Visit visit = last();
        boolean isExact = Math.max(lower, problem.lowest()) == Math.min(upper, problem.highest());
        boolean isLower = lower >= visit.high;
        Step.Bound bound = isExact ? Step.Bound.EXACT : isLower ? Step.Bound.LOWER : Step.Bound.UPPER;
        long rank = isLower ? lower : upper;
        if (isCut) {
            tell(Step.Kind.CUT, isLower ? rank : visit.low, isLower ? visit.high : rank, rank, bound);
        }
        tell(kind, visit.low, visit.high, rank, bound);
        visits.remove(visits.size() - 1);
        if (!visits.isEmpty()) {
            path.remove(path.size() - 1);
            Visit parent = last();
            parent.secured = Math.max(parent.secured, parent.side == 0 ? lower : ~upper);
            parent.hopedLatest = Math.min(parent.hopedLatest, parent.side == 0 ? upper : ~lower);
        }
    }

    private void tell(Step.Kind kind, long low, long high, long rank, Step.@Nullable Bound bound) {
        if (path.size() > deepestTold) {
            return;
        }
        listener.accept(new Step(
                kind,
                List.copyOf(path),
                tree.label(last().node),
                problem.asLowerBound(low),
                problem.asUpperBound(high),
                bound == null ? null : problem.value(rank),
                bound));
    }

    private Visit last() {
        return visits.get(visits.size() - 1);
    }
}
