package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import dev.treesolve.game.GameException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Makes the table of a game that has levels. It lists them from the start, and then judges them from the end. Only the
 * level that is being listed or looked up is ever in a hash set; the rest are packed.
 *
 * <p>Threading: for the thread that drives the job.
 */
public final class Levels {
    private static final int MAX_SHARDS = 512;
    private static final int POSITIONS_PER_SHARD = 4096;

    private final CodedGame<?, ?> coded;
    private final Workers workers;
    private final CodeSet[] sets = new CodeSet[MAX_SHARDS];

    private Levels(CodedGame<?, ?> coded, Workers workers) {
        this.coded = coded;
        this.workers = workers;
        Arrays.setAll(sets, shard -> new CodeSet());
    }

    public static Positions tabulate(CodedGame<?, ?> coded, Workers workers) {
        Levels maker = new Levels(coded, workers);
        return maker.judge(maker.list());
    }

    /**
     * Throws if the latest level repeats the one at the last power of two, as it must in the end if the game loops (Brent's
     * method). A level's number of shards follows from the size of the one before, so the shards repeat too.
     */
    private static void requireAnEnd(List<SortedCodes[]> levels) {
        int last = levels.size() - 1;
        SortedCodes[] latest = levels.get(last);
        SortedCodes[] earlier = levels.get(Integer.highestOneBit(Math.max(0, last - 1)));
        if (last > 0
                && earlier.length == latest.length
                && IntStream.range(0, latest.length).allMatch(shard -> earlier[shard].hasSameCodes(latest[shard]))) {
            throw new GameException("the game loops, so its codec must not say that it has levels", null);
        }
    }

    private List<SortedCodes[]> list() {
        SizeForecast forecast = new SizeForecast(coded, workers);
        ParallelLoops<ShardRouter> loops = new ParallelLoops<>(
                workers, () -> new ShardRouter(new Expander(coded.rules(), workers), this::receive));
        List<SortedCodes[]> levels = new ArrayList<>();
        long[] starts = coded.starts();
        int shards = shardsAfter(starts.length);
        ShardRouter.addStarts(loops, starts, shards);
        double packedBytes = 0;
        for (long size = starts.length; ; ) {
            SortedCodes[] level = new SortedCodes[shards];
            loops.forEach(shards, size, (router, shard) -> level[shard] = sets[shard].drain());
            size = size(level);
            if (size == 0) {
                return levels;
            }
            levels.add(level);
            requireAnEnd(levels);
            // Each position will also need about a byte for its verdict.
            packedBytes += (double) (size
                    + Arrays.stream(level)
                                    .mapToLong(codes -> codes.words().length())
                                    .sum()
                            * Long.BYTES);
            forecast.add(
                    size,
                    packedBytes
                            + 2
                                    * (double) Arrays.stream(sets)
                                            .mapToLong(CodeSet::bytes)
                                            .sum());
            int nextShards = shardsAfter(size);
            loops.forEach(shards, size, (router, shard) -> router.addSuccessors(level[shard], nextShards));
            loops.forEachScratchSpace(size, ShardRouter::flush);
            shards = nextShards;
        }
    }

    private Positions judge(List<SortedCodes[]> levels) {
        workers.begin(
                "colouring", (double) levels.stream().mapToLong(Levels::size).sum());
        Arrays.setAll(sets, shard -> new CodeSet());

        ResultOrder order = new ResultOrder(coded.scale());
        ParallelLoops<ShardJudge> loops =
                new ParallelLoops<>(workers, () -> new ShardJudge(new Expander(coded.rules(), workers), order));
        Deque<List<Shard>> judged = new ArrayDeque<>();
        LevelIndex next = new LevelIndex(0);
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            SortedCodes[] level = levels.get(depth);
            Shard[] shards = new Shard[level.length];
            LevelIndex below = next;
            loops.forEach(
                    level.length, size(level), (judge, shard) -> shards[shard] = judge.judge(level[shard], below));
            LevelIndex here = new LevelIndex(level.length);
            loops.forEach(level.length, size(level), (judge, shard) -> here.put(shard, shards[shard]));
            judged.addFirst(List.of(shards));
            next = here;
        }
        Histogram histogram = new Histogram();
        loops.scratchSpaces.forEach(judge -> histogram.addAll(judge.expander.histogram));
        return new Positions(List.copyOf(judged), histogram);
    }

    private void receive(int shard, long[] groups, int from, int to) {
        synchronized (sets[shard]) {
            sets[shard].addAll(groups, from, to);
        }
    }

    private static int shardsAfter(long size) {
        return (int) Math.min(MAX_SHARDS, 1 + size / POSITIONS_PER_SHARD);
    }

    private static long size(SortedCodes[] level) {
        return Arrays.stream(level).mapToLong(SortedCodes::count).sum();
    }
}
