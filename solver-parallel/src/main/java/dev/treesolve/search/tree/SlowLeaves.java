package dev.treesolve.search.tree;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.search.Problem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.tree.Tree;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} remembers of a user's tree of scores while its leaves are slow: every leaf, so that none is read twice, and
 * the bounds and best move of every node above. The solve then becomes MTD(f): many passes with null windows, which together read
 * about half the leaves of alpha-beta.
 *
 * <p>Each solve starts with this switched on, and times its leaves. A few quick ones switch it off for good, so a tree of
 * quick leaves pays nothing.
 *
 * <p>With {@code isTextbook} this is the table of {@code mtdf}. It then times nothing, stays on, names no best moves, and takes no
 * more nodes once the budget is spent.
 *
 * <p>Threading: thread-safe.
 */
final class SlowLeaves {
    /** With quicker leaves, remembering them would cost more than it saves. */
    private static final long SLOW_NANOS = 4000;

    // Points for and against remembering. No single timing counts for much, since the first calls are cold and any
    // may be interrupted.
    private static final int MOST_POINTS_FOR_A_LEAF = 4;
    private static final int QUICK_LEAF = -2;
    private static final int POINTS_FOR_NULL_WINDOWS = 64;
    private static final int MOST_POINTS = 4096;

    /** Null windows make each move several times, so they do not pay unless moves are far quicker than leaves. */
    private static final int SLOW_MOVES = -16;

    private static final int MOVES_PER_LEAF = 4;

    /** So many leaves are timed before any verdict, since a tree of slow leaves may well begin with a few quick ones. */
    private static final int LEAVES_BEFORE_GIVING_UP = 16;

    private static final int NODES_PER_LOAN = 256;
    private static final int BYTES_PER_NODE = 112;

    /** What is proven of a node's value, from the first player's side, and the move that secures the most for its mover. */
    record Known(long lower, long upper, int move) {
        static final Known NOTHING = new Known(Long.MIN_VALUE, Long.MAX_VALUE, 0);

        /** Returns the {@link MoveOrder} that tries that move first. */
        long order(int count) {
            return MoveOrder.isListed(count) ? MoveOrder.startingWith(move) : MoveOrder.LEFT_TO_RIGHT;
        }
    }

    private final Tree tree;
    private final MemoryBudget budget;
    private final boolean isTextbook;
    private final Map<Long, Known> nodes = new ConcurrentHashMap<>();
    private final AtomicInteger points = new AtomicInteger();
    private final AtomicLong room = new AtomicLong(NODES_PER_LOAN);
    private final AtomicLong leavesTimed = new AtomicLong();

    /** By leaf: the end of a read that is under way. */
    private final Map<Long, CompletableFuture<Void>> reads = new ConcurrentHashMap<>();

    private volatile boolean isOn = true;
    private volatile boolean takesNullWindows;
    private volatile long latestRank;
    private volatile long latestNanos;
    private volatile long slowestLately;
    private volatile Problem.@Nullable Passes passes;

    /** Guarded by this. */
    private long borrowed;

    SlowLeaves(Tree tree, MemoryBudget budget, boolean isTextbook) {
        this.tree = tree;
        this.budget = budget;
        this.isTextbook = isTextbook;
    }

    boolean isOn() {
        return isOn;
    }

    boolean hasRoom() {
        return room.get() >= 0;
    }

    /** Forgets everything, and gives the memory back. */
    synchronized void switchOff() {
        isOn = false;
        nodes.clear();
        budget.takeBack(borrowed);
        borrowed = 0;
    }

    void watch(Problem.Passes watched) {
        passes = watched;
    }

    Known known(long node) {
        return nodes.getOrDefault(SplitMix.mix(node), Known.NOTHING);
    }

    /** Returns a leaf's rank. A worker that comes to a leaf which another is reading waits for that answer. */
    long rank(long leaf) {
        if (isTextbook) {
            long rank = tree.rank(leaf);
            store(leaf, new Known(rank, rank, 0));
            return rank;
        }
        long rank = readOnce(leaf);
        long nanos = latestNanos;
        score(nanos < SLOW_NANOS ? QUICK_LEAF : (int) Math.min(MOST_POINTS_FOR_A_LEAF, nanos / SLOW_NANOS));
        Problem.Passes watched = passes;
        if (!takesNullWindows && watched != null && points.get() >= POINTS_FOR_NULL_WINDOWS) {
            takesNullWindows = true;
            watched.startAnew(Long.MIN_VALUE, Long.MAX_VALUE, -1);
        }
        return rank;
    }

    /** Hears that a node's search has ended. In a pass with a null window, its result is a bound on one side. */
    void remember(long node, long result, boolean isLower) {
        if (isTextbook) {
            store(node, new Known(isLower ? result : Long.MIN_VALUE, isLower ? Long.MAX_VALUE : result, 0));
        } else if (isOn) {
            learn(node);
        }
    }

    private void store(long node, Known news) {
        nodes.compute(
                SplitMix.mix(node),
                (key, old) -> old != null
                        ? new Known(Math.max(old.lower, news.lower), Math.min(old.upper, news.upper), 0)
                        : hasRoom() && (room.decrementAndGet() >= 0 || borrow()) ? news : null);
    }

    /** Works out a node's bounds from its children's. They depend on no window, so they hold however its search has ended. */
    private Known learn(long node) {
        int count = tree.childCount(node);
        if (count > NullWindowSearch.MAX_REORDERED) {
            return Known.NOTHING;
        }
        long side = Frame.sideOf(tree.mover(node));
        long secured = Long.MIN_VALUE;
        long hoped = Long.MIN_VALUE;
        int best = 0;
        long start = System.nanoTime();
        for (int move = 0; move < count; move++) {
            Known child = known(tree.child(node, move));
            long least = side == 0 ? child.lower : ~child.upper;
            best = least > secured ? move : best;
            secured = Math.max(secured, least);
            hoped = Math.max(hoped, side == 0 ? child.upper : ~child.lower);
        }
        boolean movesAreSlow = (System.nanoTime() - start) / count > slowestLately / MOVES_PER_LEAF;
        score(movesAreSlow && takesNullWindows ? SLOW_MOVES : 0);
        Known known = side == 0 ? new Known(secured, hoped, best) : new Known(~hoped, ~secured, best);
        room.addAndGet(nodes.put(SplitMix.mix(node), known) == null ? -1 : 0);
        return known;
    }

    /** Returns the rank that the next pass should ask the value to be above, as {@link Problem#guess} does. */
    OptionalLong guess(long lower, long upper, int rises, int falls) {
        if (!isOn || !takesNullWindows) {
            return OptionalLong.empty();
        }
        // A pass often proves more than it was asked.
        // A pass that asks for just that surplus reads no leaf, and is no step of the search.
        Known root = learn(tree.root());
        if (root.lower > lower || root.upper < upper) {
            return OptionalLong.of(root.lower > lower ? root.lower - 1 : root.upper);
        }
        return OptionalLong.of(Problem.nextGuess(latestRank, lower, upper, (rises + 1) / 2, (falls + 1) / 2));
    }

    /** {@code computeIfAbsent} would hold a lock while the user's code runs, and stall the readers of other leaves. */
    private long readOnce(long leaf) {
        CompletableFuture<Void> own = new CompletableFuture<>();
        for (var other = reads.putIfAbsent(leaf, own); other != null; other = reads.putIfAbsent(leaf, own)) {
            other.join();
        }
        try {
            Known known = known(leaf);
            return known.lower == known.upper ? known.lower : read(leaf);
        } finally {
            reads.remove(leaf);
            own.complete(null);
        }
    }

    private long read(long leaf) {
        long start = System.nanoTime();
        long rank = tree.rank(leaf);
        latestNanos = System.nanoTime() - start;
        slowestLately = Math.max(latestNanos, slowestLately - slowestLately / 8);
        latestRank = rank;
        leavesTimed.incrementAndGet();
        room.decrementAndGet();
        nodes.put(SplitMix.mix(leaf), new Known(rank, rank, 0));
        return rank;
    }

    private void score(int change) {
        int total = points.accumulateAndGet(change, (sum, more) -> Math.min(MOST_POINTS, sum + more));
        if ((total < 0 && leavesTimed.get() >= LEAVES_BEFORE_GIVING_UP) || (room.get() < 0 && !borrow())) {
            switchOff();
        }
    }

    private synchronized boolean borrow() {
        boolean isLent = isOn && budget.lend(NODES_PER_LOAN * BYTES_PER_NODE);
        borrowed += isLent ? NODES_PER_LOAN * BYTES_PER_NODE : 0;
        room.addAndGet(isLent ? NODES_PER_LOAN : 0);
        return isLent;
    }
}
