package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Makes the table of a game without levels, by passing verdicts back from the ends in waves.
 *
 * <p>Wave n is the positions that are decided in n plies. One is won as soon as a move is, and lost once all its moves are.
 * With margins, each player's largest win spreads first, then the next largest, and so on. What no wave reaches is drawn,
 * cycles included, and further waves then spread from the drawn ends.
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
            waves.spreadWinsByMargin();
        } else {
            waves.spread(end -> waves.ranks[end] != 0, waves::passWin);
        }
        waves.spread(end -> waves.order.sign(true, waves.ranks[end]) == 0, waves::take);
        return waves.pack(shards);
    }

    /** Decides a parent at once if the child is won for its mover, and otherwise if this was its last move left. */
    private boolean passWin(int parent, int child) {
        if (order.sign(graph.firstMoves[parent], ranks[child]) > 0) {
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

    private void spreadWinsByMargin() {
        int[] ends = IntStream.range(0, graph.size)
                .filter(position -> plies[position] == 0 && order.sign(true, ranks[position]) != 0)
                .toArray();
        long[] margins =
                Arrays.stream(ends).mapToLong(end -> ranks[end]).sorted().toArray();
        // Each end, below its turn: the first player's wins from the highest rank, and the second's from the lowest.
        long[] turns = Arrays.stream(ends)
                .mapToLong(end -> {
                    long place = Arrays.binarySearch(margins, ranks[end]);
                    return (order.sign(true, ranks[end]) > 0 ? ~place : place) << Integer.SIZE | end;
                })
                .sorted()
                .toArray();
        for (int next = 0; next < turns.length; ) {
            int from = decidedCount.get();
            for (long rank = ranks[(int) turns[next]];
                    next < turns.length && ranks[(int) turns[next]] == rank;
                    next++) {
                decided[decidedCount.getAndIncrement()] = (int) turns[next];
            }
            spreadFrom(from, this::passWin);
        }
    }

    private void spread(IntPredicate startsAt, Rule rule) {
        int from = decidedCount.get();
        loops.forEachRange(
                0, graph.size, POSITIONS_PER_SCAN, (found, first, end) -> findEnds(first, end, startsAt, found));
        spreadFrom(from, rule);
    }

    /** Spreads waves from the positions that were decided after the first so many. */
    private void spreadFrom(int start, Rule rule) {
        for (int from = start, to = decidedCount.get(); from < to; from = to, to = decidedCount.get()) {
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
