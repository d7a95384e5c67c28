package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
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

    private final ReversedGraph graph;
    private final ResultOrder order;
    private final Workers workers;

    /** A task gathers the positions that it decides, and adds them to the next wave all at once. */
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
    }

    public static Positions tabulate(CodedGame<?, ?> coded, Workers workers) {
        SortedCodes[] shards =
                Listing.of(coded, /* hasLevels= */ false, workers).get(0);
        Waves waves =
                new Waves(new ReversedGraph(shards, coded.rules(), workers), new ResultOrder(coded.scale()), workers);
        workers.begin("colouring", waves.graph.size);
        waves.endsInTurn().values().forEach(waves::spreadFrom);
        return waves.pack(shards);
    }

    /** Groups the ends by rank: the first player's wins from the highest, the second's from the lowest, and then draws. */
    private Map<Long, IntStream.Builder> endsInTurn() {
        Map<Long, IntStream.Builder> ends =
                new TreeMap<>(Comparator.comparing((Long rank) -> order.sign(true, rank) == 0)
                        .thenComparingInt(rank -> order.sign(true, rank))
                        .thenComparingLong(rank -> order.sign(true, rank) > 0 ? ~rank : rank));
        for (int position = 0; position < graph.size; position++) {
            if (waiting[position] == 0) {
                ends.computeIfAbsent(ranks[position], rank -> IntStream.builder())
                        .add(position);
            } else {
                plies[position] = Verdicts.ENDLESS;
            }
        }
        return ends;
    }

    private void spreadFrom(IntStream.Builder ends) {
        int from = decidedCount.get();
        int[] firstWave = ends.build().toArray();
        publish(firstWave, firstWave.length);
        for (int to = decidedCount.get(); from < to; from = to, to = decidedCount.get()) {
            loops.forEachRange(from, to, POSITIONS_PER_ITEM, this::tellParents);
        }
    }

    private void tellParents(int[] found, int from, int to) {
        int held = 0;
        for (int place = from; place < to; place++) {
            int child = decided[place];
            for (long link = graph.parentStarts[child]; link < graph.parentStarts[child + 1]; link++) {
                int parent = graph.parent(link);
                if (decides(parent, ranks[child])) {
                    ranks[parent] = ranks[child];
                    plies[parent] = plies[child] + 1;
                    found[held++] = parent;
                    if (held == found.length) {
                        publish(found, held);
                        held = 0;
                    }
                }
            }
        }
        publish(found, held);
        workers.advance(to - from);
    }

    /** An undecided position takes a win for its mover at once, and so a draw, as those come last. A loss must be its last move. */
    private boolean decides(int parent, long rank) {
        if (order.sign(graph.firstMoves[parent], rank) < 0) {
            return (int) INTS.getAndAdd(waiting, parent, -1) == 1;
        }
        return waiting[parent] > 0 && (int) INTS.getAndSet(waiting, parent, 0) > 0;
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
