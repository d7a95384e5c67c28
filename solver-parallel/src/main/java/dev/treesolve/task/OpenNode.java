package dev.treesolve.task;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An unfinished node that all workers can see. It starts as an <em>assignment</em>, which one worker searches in
 * private. If that takes long, the worker <em>expands</em> it, and its children become assignments in turn.
 *
 * <p>The window runs from {@code low} to {@code high}, from the first player's side. Only the node's value clamped to
 * that window matters to the root. A window only ever shrinks.
 *
 * <p>Threading: guarded by its {@link Frontier}, except for {@link #needsAttention}. The final fields, and those that
 * expanding sets once, may be read by any worker that has been given a node below.
 */
public final class OpenNode {
    private static final VarHandle NEEDS_ATTENTION;

    static {
        try {
            NEEDS_ATTENTION = MethodHandles.lookup().findVarHandle(OpenNode.class, "needsAttention", boolean.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a field is missing", e);
        }
    }

    public final @Nullable OpenNode parent;
    public final int depth;

    /** The index of the move that leads here. */
    public final int move;

    /** That move's place in the order in which the parent tries them. */
    int position;

    /** The unfinished children that were started, eldest first. */
    public final List<OpenNode> children = new ArrayList<>(2);

    final BestOffers offers = new BestOffers();

    public long low;
    public long high;

    /** The mover's best result so far. It is fail-soft, and so may lie outside the window. */
    public long best;

    public int bestMove;

    /** The steps that its finished children took. */
    public long work;

    /** Tells the worker that holds this assignment to stop before its next node, and look at the frontier. */
    public volatile boolean needsAttention;

    /**
     * A <em>scout</em> has a null window inside its parent's, and asks only whether its move reaches {@link #scouted}. If
     * it does, the move is searched again.
     */
    boolean isScout;

    long scouted;
    boolean claimed;
    boolean removed;

    /** How likely it was to be needed when it was claimed. */
    float chance;

    /**
     * Whether claiming it left nothing on offer, deep in the tree. Its holder then shares a move without waiting for a
     * grain. Otherwise a long line of moves that each take less than that would be left to one thread.
     */
    boolean wasLastOffer;

    // The window as its holder last heard it, which the holder may read without the lock.
    long heldLow;
    long heldHigh;

    // Set once, when it is expanded. They mean what they do in a Frame.
    public long handle;
    public long side;
    public int count;

    /** Whatever else its search space keeps of the position. */
    public @Nullable Object payload;

    long order;
    int next;

    /** The moves that are tried first. The others follow in {@link #order}. */
    private List<Integer> front = List.of();

    private int @Nullable [] behindFront;
    /** A dealer only caches, and those of thousands of very wide nodes could fill a small heap. */
    private @Nullable SoftReference<MoveOrder> dealer;

    OpenNode(@Nullable OpenNode parent, int position, int move) {
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.position = position;
        this.move = move;
    }

    public static long clamp(long rank, long low, long high) {
        return Math.max(low, Math.min(high, rank));
    }

    public void expand(long nodeHandle, long moverSide, int moveCount, long moveOrder) {
        handle = nodeHandle;
        side = moverSide;
        count = moveCount;
        order = moveOrder;
    }

    /**
     * Reads {@link #needsAttention} as a plain field, which costs a recursive search an eighth less time. The answer may be
     * stale, so the caller must also stop at the end of its slice.
     */
    public boolean needsAttentionPlain() {
        return (boolean) NEEDS_ATTENTION.get(this);
    }

    public boolean isExpanded() {
        return count > 0;
    }

    /** Returns whether the node was finished or cancelled. */
    public boolean isRemoved() {
        return removed;
    }

    public boolean maximises() {
        return side == 0;
    }

    /** Has some distinct moves tried first, in the order given. */
    public void bringForward(List<Integer> moves) {
        front = moves;
        behindFront = null;
    }

    List<Integer> front() {
        return front;
    }

    /** Returns the move at a place in this node's order. */
    public int moveAt(int place) {
        if (place < front.size()) {
            return front.get(place);
        }
        if (front.isEmpty()) {
            return dealtAt(place);
        }
        if (behindFront == null) {
            BitSet inFront = new BitSet();
            front.forEach(inFront::set);
            behindFront = IntStream.range(0, count)
                    .map(this::dealtAt)
                    .filter(other -> !inFront.get(other))
                    .toArray();
        }
        return behindFront[place - front.size()];
    }

    private int dealtAt(int place) {
        if (MoveOrder.isListed(count)) {
            return MoveOrder.listedMove(order, place);
        }
        MoveOrder kept = dealer == null ? null : dealer.get();
        if (kept == null) {
            kept = new MoveOrder();
            dealer = new SoftReference<>(kept);
        }
        return kept.move(order, count, place);
    }

    boolean hasMovesLeft(boolean prunes) {
        return next < count && (low < high || !prunes);
    }

    /** Returns what the mover is sure of so far, within the window. */
    long assured() {
        return maximises() ? low : high;
    }

    /** Returns the rank that the mover prefers. */
    private long better(long one, long other) {
        return maximises() ? Math.max(one, other) : Math.min(one, other);
    }

    /** Takes in the result of a move, and returns whether that has narrowed the window. */
    boolean improve(long rank, int byMove) {
        long before = assured();
        if (maximises() ? rank > best : rank < best) {
            best = rank;
            bestMove = byMove;
            low = maximises() ? clamp(rank, low, high) : low;
            high = maximises() ? high : clamp(rank, low, high);
        }
        return assured() != before;
    }

    /** Makes a new child a scout for a rank, which must be inside its window or at the end that its parent hopes for. */
    void scoutFor(long rank) {
        isScout = true;
        scouted = rank;
        low = Objects.requireNonNull(parent).maximises() ? rank - 1 : rank;
        high = low + 1;
    }

    /** Makes a new child a scout that asks whether its move beats the best so far, unless its window is null already. */
    void becomeScout() {
        if (low + 1 < high) {
            scoutFor(Objects.requireNonNull(parent).maximises() ? low + 1 : high - 1);
        }
    }

    /** Returns whether a result leaves this node's move to be searched again. */
    boolean isInconclusive(long result) {
        return isScout && (Objects.requireNonNull(parent).maximises() ? result >= scouted : result <= scouted);
    }

    /** Shrinks the window into another, and returns whether it changed. */
    boolean narrow(long outerLow, long outerHigh) {
        assert outerLow <= outerHigh : "a window is never inside out";
        if (low >= outerLow && high <= outerHigh) {
            return false;
        }
        low = clamp(low, outerLow, outerHigh);
        high = clamp(high, outerLow, outerHigh);
        // The new window may skip moves, so a result outside it would no longer be a true bound.
        best = assured();
        return true;
    }

    /** Returns this node and all that is open below it, in pre-order. */
    List<OpenNode> subtree() {
        List<OpenNode> nodes = new ArrayList<>();
        Deque<OpenNode> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            OpenNode node = waiting.pop();
            nodes.add(node);
            for (int index = node.children.size() - 1; index >= 0; index--) {
                waiting.push(node.children.get(index));
            }
        }
        return nodes;
    }

    /**
     * Returns this node's value, within its window, if everything unfinished were worth {@code unknown}, and the move that
     * would give it.
     */
    public Search.Bound resultIf(long unknown) {
        return fold((node, below) -> node.resultIf(unknown, below));
    }

    private Search.Bound resultIf(long unknown, List<Search.Bound> below) {
        long result = assured();
        int byMove = bestMove;
        for (int index = 0; index < below.size(); index++) {
            OpenNode child = children.get(index);
            long rank = below.get(index).rank();
            // A scout that reaches its rank may go any way beyond it.
            rank = child.isInconclusive(rank) ? better(rank, unknown) : rank;
            if (better(result, rank) != result) {
                result = rank;
                byMove = child.move;
            }
        }
        boolean hasUnstartedMoves = !isExpanded() || next < count;
        return new Search.Bound(clamp(hasUnstartedMoves ? better(result, unknown) : result, low, high), byMove);
    }

    /** Returns the share of this node's subtree that is finished or cut, taking siblings to be of equal size. */
    public double fractionDone() {
        return this.<Double>fold((node, below) -> {
            double ofChildren = below.stream().mapToDouble(Double::doubleValue).sum();
            return node.isExpanded() ? (node.next - below.size() + ofChildren) / node.count : 0;
        });
    }

    /** Returns what a rule makes of this node. The rule is given a node, and what it has made of that node's children. */
    private <T> T fold(BiFunction<OpenNode, List<T>, T> rule) {
        List<OpenNode> nodes = subtree();
        Deque<T> results = new ArrayDeque<>();
        for (int index = nodes.size() - 1; index >= 0; index--) {
            OpenNode node = nodes.get(index);
            List<T> below = new ArrayList<>(node.children.size());
            node.children.forEach(child -> below.add(results.pop()));
            results.push(rule.apply(node, below));
        }
        return results.pop();
    }
}
