package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import dev.treesolve.game.GameException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/**
 * Makes the table of a game without levels, by passing verdicts back from the ends in waves.
 *
 * <p>Without margins, wave n is the positions that are decided in n plies. One is won as soon as a move is, and lost once
 * all its moves are. What no wave reaches is drawn, cycles included, and further waves then spread from the drawn ends. With
 * margins a position must hear from all its moves, so one that no wave reaches leads to a cycle.
 *
 * <p>Threading: for the thread that drives the job.
 */
public final class Waves {
    private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    private static final int POSITIONS_PER_ITEM = 512;

    /** The length of an item in a loop that only glances at each position. */
    private static final int POSITIONS_PER_SCAN = 1 << 14;

    /** Tells a parent of a child's verdict, and returns whether that has just decided it. */
    private interface Rule {
        boolean decides(int parent, int child);
    }

    private final ReversedGraph graph;
    private final ResultOrder order;
    private final Workers workers;
    private final ParallelLoops<int[]> loops;
    private final long[] ranks;
    private final int[] plies;

    /** By position: the moves that it has yet to hear from, and at most 0 once it is decided. */
    private final int[] waiting;

    /** The decided positions, wave after wave. */
    private final int[] decided;

    private final AtomicInteger decidedCount = new AtomicInteger();

    private Waves(ReversedGraph graph, ResultOrder order, Workers workers) {
        this.graph = graph;
        this.order = order;
        this.workers = workers;
        this.loops = new ParallelLoops<>(workers, () -> new int[POSITIONS_PER_ITEM]);
        this.ranks = graph.ranks;
        this.waiting = graph.moveCounts;
        this.plies = new int[graph.size];
        this.decided = new int[graph.size];
        loops.forEachRange(0, graph.size, POSITIONS_PER_SCAN, (unused, from, to) -> {
            for (int position = from; position < to; position++) {
                plies[position] = waiting[position] == 0 ? 0 : Verdicts.ENDLESS;
            }
        });
    }

    public static Positions tabulate(CodedGame<?, ?> coded, Workers workers) {
        SortedCodes[] shards = Reachable.list(coded, workers);
        Waves waves =
                new Waves(new ReversedGraph(shards, coded.rules(), workers), new ResultOrder(coded.scale()), workers);
        workers.begin("colouring", waves.graph.size);
        if (coded.hasMargins()) {
            waves.spreadMargins();
        } else {
            waves.spread(end -> waves.ranks[end] != 0, waves::passWin);
            waves.spread(end -> waves.ranks[end] == 0, waves::take);
        }
        return waves.pack(shards);
    }

    /** Decides a parent at once if the child is won for its mover, and otherwise if this was its last move left. */
    private boolean passWin(int parent, int child) {
        if (ranks[child] > 0 == graph.firstMoves[parent]) {
            return take(parent, child);
        }
        return (int) INTS.getAndAdd(waiting, parent, -1) == 1 && follow(parent, child);
    }

    /** Gives a parent its child's result, unless it is decided already. */
    private boolean take(int parent, int child) {
        return waiting[parent] > 0 && (int) INTS.getAndSet(waiting, parent, 0) > 0 && follow(parent, child);
    }

    private boolean follow(int parent, int child) {
        ranks[parent] = ranks[child];
        plies[parent] = plies[child] + 1;
        return true;
    }

    private void spreadMargins() {
        // By position: its best child so far, plus 1, so that a new array says that none has one.
        int[] best = new int[graph.size];
        spread(end -> true, (parent, child) -> {
            int rival;
            do {
                rival = (int) INTS.getVolatile(best, parent) - 1;
            } while (beats(parent, child, rival) && !INTS.compareAndSet(best, parent, rival + 1, child + 1));
            return (int) INTS.getAndAdd(waiting, parent, -1) == 1
                    && follow(parent, (int) INTS.getVolatile(best, parent) - 1);
        });
        if (decidedCount.get() < graph.size) {
            throw new GameException(
                    "the game has both margins and cycles, and endless play has no margin: a table needs a game with no cycles,"
                            + " or one whose hasMargins() is false",
                    null);
        }
    }

    private boolean beats(int parent, int child, int rival) {
        return rival < 0
                || order.prefers(graph.firstMoves[parent], ranks[child], plies[child], ranks[rival], plies[rival]);
    }

    private void spread(IntPredicate startsAt, Rule rule) {
        int from = decidedCount.get();
        loops.forEachRange(
                0, graph.size, POSITIONS_PER_SCAN, (found, first, end) -> findEnds(first, end, startsAt, found));
        for (int to = decidedCount.get(); from < to; from = to, to = decidedCount.get()) {
            loops.forEachRange(
                    from, to, POSITIONS_PER_ITEM, (found, first, end) -> tellParents(first, end, rule, found));
        }
    }

    private void findEnds(int from, int to, IntPredicate startsAt, int[] found) {
        int held = 0;
        for (int position = from; position < to; position++) {
            if (plies[position] == 0 && startsAt.test(position)) {
                held = hold(position, found, held);
            }
        }
        publish(found, held);
    }

    private void tellParents(int from, int to, Rule rule, int[] found) {
        int held = 0;
        for (int place = from; place < to; place++) {
            int child = decided[place];
            for (long link = graph.parentStarts[child]; link < graph.parentStarts[child + 1]; link++) {
                if (rule.decides(graph.parent(link), child)) {
                    held = hold(graph.parent(link), found, held);
                }
            }
        }
        publish(found, held);
        workers.advance(to - from);
    }

    /** Adds a position to the next wave by way of a task's buffer, and returns how many the buffer then holds. */
    private int hold(int position, int[] found, int held) {
        found[held] = position;
        if (held + 1 < found.length) {
            return held + 1;
        }
        publish(found, found.length);
        return 0;
    }

    private void publish(int[] found, int count) {
        System.arraycopy(found, 0, decided, decidedCount.getAndAdd(count), count);
    }

    private Positions pack(SortedCodes[] codes) {
        Shard[] shards = new Shard[codes.length];
        ParallelLoops<Histogram> counting = new ParallelLoops<>(workers, Histogram::new);
        counting.forEach(codes.length, graph.size, (counts, shard) -> {
            for (int position = graph.firsts[shard]; position < graph.firsts[shard + 1]; position++) {
                counts.add(plies[position], order.sign(graph.firstMoves[position], ranks[position]), 1);
            }
            shards[shard] =
                    new Shard(codes[shard], Verdicts.of(ranks, plies, graph.firsts[shard], codes[shard].count()));
        });
        Histogram histogram = new Histogram();
        counting.scratchSpaces.forEach(histogram::addAll);
        return new Positions(List.of(List.of(shards)), histogram);
    }
}
