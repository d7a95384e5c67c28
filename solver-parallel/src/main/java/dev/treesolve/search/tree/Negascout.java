package dev.treesolve.search.tree;

import dev.treesolve.task.Frame;
import dev.treesolve.task.Loop;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta that <em>scouts</em>, also known as principal variation search. After a node's
 * first move, each other is asked only "are you better?", with a null window, and is searched again only if it is. The
 * {@link Survey} says where.
 *
 * <p>For {@code auto}, a {@link Finisher} or a {@link NullWindowSearch} does nearly all the work. Results are fail-hard, and all
 * three try the same moves, so the leaves read do not depend on when a slice ends.
 *
 * <p>For {@code negascout}, {@code mtdf} and any traced search, this loop visits each node itself, and is fail-soft.
 */
final class Negascout extends Loop {
    /** Shorter slices mean slow leaves, which are better read one by one, so that each can be shared. */
    private static final int MIN_STEPS_FOR_RECURSION = 8;

    private final Tree tree;
    private final Plan plan;
    private final Scale scale;
    private final Survey survey;
    private final @Nullable Supplier<Finisher> newFinisher;
    private final @Nullable NullWindowSearch recursion;
    private final @Nullable SlowLeaves slow;
    private final @Nullable Tracer tracer;
    private final boolean failsSoft;
    private @Nullable Finisher finisher;
    private long leaves;

    Negascout(
            Tree tree,
            Plan plan,
            Survey survey,
            @Nullable Supplier<Finisher> newFinisher,
            @Nullable NullWindowSearch recursion,
            @Nullable SlowLeaves slow,
            @Nullable Tracer tracer) {
        super(tree.scale(), new Frame());
        this.tree = tree;
        this.plan = plan;
        this.scale = tree.scale();
        this.survey = survey;
        this.newFinisher = newFinisher;
        this.recursion = recursion;
        this.slow = slow;
        this.tracer = tracer;
        this.failsSoft = !plan.takesShortCuts() || tracer != null;
    }

    @Override
    protected long leavesRead() {
        return leaves + (finisher == null ? 0 : finisher.leavesRead) + (recursion == null ? 0 : recursion.leavesRead);
    }

    @Override
    protected long result() {
        return resultOf(bottom);
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        Frame frame = top;
        while (true) {
            if (frame.next == frame.end || frame.alpha >= frame.beta) {
                if (frame == bottom) {
                    top = frame;
                    return true;
                }
                if (slow != null) {
                    slow.remember(frame.node, resultOf(frame), (frame.alpha >= frame.beta) == (frame.side == 0));
                }
                Frame parent = frame.parent;
                long result = resultOf(frame) ^ parent.side;
                boolean wasScout = frame.isScout && parent != bottom;
                frame = take(parent, frame.node, result, wasScout, frame.scouted ^ parent.side, assignment);
            } else if (steps >= pollAt || assignment.needsAttention) {
                top = frame;
                return false;
            } else {
                frame.move = frame.nextMove();
                long node = tree.child(frame.node, frame.move);
                int count = tree.childCount(node);
                boolean mayScout = survey.sendsScouts(depthOf(frame), frame.count) && frame.next > 1 && frame != bottom;
                steps++;
                // Scout leaves too, as shared nodes do. Otherwise the count of leaves would depend on
                // which nodes were shared.
                if (count == 0 && !mayScout && !failsSoft) {
                    frame.alpha = Math.max(frame.alpha, Math.min(rank(node) ^ frame.side, frame.beta));
                } else {
                    frame = start(frame, node, count, mayScout, assignment);
                }
            }
        }
    }

    /** Other workers know only the plan's order, so they are told this one. */
    @Override
    protected void describe(Frame frame, OpenNode open) {
        super.describe(frame, open);
        open.best = resultOf(frame);
        if ((recursion != null || slow != null) && frame.count <= NullWindowSearch.MAX_REORDERED) {
            open.bringForward(MoveOrder.asList(frame.order, frame.count));
        }
    }

    @Override
    protected void remember(OpenNode finished) {
        if (slow != null) {
            slow.remember(finished.handle, finished.best, (finished.low >= finished.high) == finished.maximises());
        }
    }

    /** Returns a frame's result so far, from the first player's side. */
    private long resultOf(Frame frame) {
        return (failsSoft ? frame.best : frame.alpha) ^ frame.side;
    }

    /** Making a finisher times a few of a user's leaves, so it waits until the search no longer remembers them. */
    private Finisher finisher() {
        if (finisher == null) {
            finisher = Objects.requireNonNull(newFinisher).get();
        }
        return finisher;
    }

    private long rank(long leaf) {
        if (slow == null || !slow.isOn()) {
            leaves++;
            return tree.rank(leaf);
        }
        SlowLeaves.Known known = slow.known(leaf);
        leaves += known.lower() == known.upper() ? 0 : 1;
        return known.lower() == known.upper() ? known.lower() : slow.rank(leaf);
    }

    /** Starts on a frame's child, and returns the new top frame: the same if that child's result is taken already. */
    private Frame start(Frame parent, long node, int count, boolean mayScout, OpenNode assignment) {
        boolean scouts = mayScout && parent.alpha + 1 < parent.beta;
        long beta = scouts ? parent.alpha + 1 : parent.beta;
        long low = parent.side == 0 ? parent.alpha : ~beta;
        long high = parent.side == 0 ? beta : ~parent.alpha;
        SlowLeaves.Known known = slow != null && slow.isOn() ? slow.known(node) : SlowLeaves.Known.NOTHING;
        boolean readsLeaf = count == 0 && known.lower() != known.upper();
        if (tracer != null) {
            tracer.visit(depthOf(parent) + 1, parent.move, node, low, high, readsLeaf);
        }
        // The result comes from a leaf, the table, a finisher or the recursion.
        // Failing those, the child becomes a frame.
        long rank;
        if (readsLeaf) {
            rank = rank(node);
            if (tracer != null) {
                tracer.read(rank);
            }
        } else if (count == 0 || (slow != null && slow.isOn())) {
            if (count > 0 && known.lower() < high && known.upper() > low) {
                return enter(parent, node, count, known.order(count), low, high, scouts);
            }
            rank = known.lower() >= high ? known.lower() : known.upper();
            if (tracer != null) {
                tracer.recall(known.lower(), known.upper());
            }
        } else if (newFinisher != null && finisher().accepts(node)) {
            rank = finisher().finish(node, low, high);
        } else if (recursion != null
                && (low + 1 == high || scale == Scale.WIN_LOSS)
                && pollAt - steps >= MIN_STEPS_FOR_RECURSION) {
            long before = recursion.leavesRead;
            int answer = recursion.search(node, count, high, pollAt - steps, assignment);
            steps += recursion.leavesRead - before;
            if (answer == NullWindowSearch.PAUSED) {
                Frame last = recursion.unwind(parent, low, high, steps);
                steps += last.level - parent.level;
                parent.child().scout(scouts, beta ^ parent.side);
                return last;
            }
            rank = answer == NullWindowSearch.REACHES ? high : low;
        } else {
            long order = recursion == null ? plan.order(scale, node, count) : recursion.order(node, count);
            return enter(parent, node, count, order, low, high, scouts);
        }
        // A leaf's fail-soft result is exact, so it is not searched again.
        boolean isExactLeaf = failsSoft && count == 0;
        isExact = isExactLeaf && parent == bottom;
        long result = failsSoft ? rank ^ parent.side : Math.min(rank ^ parent.side, beta);
        return take(parent, node, result, scouts && !isExactLeaf, beta, assignment);
    }

    private Frame enter(Frame parent, long node, int count, long order, long low, long high, boolean scouts) {
        Frame child = parent.enter(node, tree.mover(node), count, order, steps);
        child.setWindow(low, high);
        child.scout(scouts, parent.side == 0 ? high : low);
        return child;
    }

    /** Gives a frame a child's result, and returns the new top frame. Both ranks are from that frame's side. */
    private Frame take(Frame parent, long node, long result, boolean wasScout, long scouted, OpenNode assignment) {
        boolean improves = result > parent.alpha;
        parent.best = Math.max(parent.best, result);
        parent.alpha = Math.max(parent.alpha, Math.min(result, parent.beta));
        // Without an improvement, the scout was only overtaken by a narrower window, and is sent again.
        return wasScout && result >= scouted && parent.alpha < parent.beta
                ? start(parent, node, tree.childCount(node), !improves, assignment)
                : parent;
    }
}
