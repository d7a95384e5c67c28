package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.TooLargeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists a game's positions breadth first, a layer at a time. If the game has levels, they are the layers, and only the next
 * is ever in a hash set. Otherwise a layer leaves out all that has been seen before, and the whole game is one level.
 *
 * <p>Threading: for the thread that drives the job.
 */
final class Listing {
    private static final int MAX_SHARDS = 512;
    private static final int SHARDS_WITHOUT_LEVELS = 64;
    private static final int POSITIONS_PER_ITEM = 4096;

    private final boolean hasLevels;
    private final ParallelLoops<ShardRouter> loops;

    // By shard, and both guarded by the shard's set in the next layer.
    private final CodeSet[] nextLayer;
    private final CodeSet[] seen;

    private Listing(CodedGame<?, ?> coded, boolean hasLevels, Workers workers) {
        this.hasLevels = hasLevels;
        this.loops = new ParallelLoops<>(
                workers, () -> new ShardRouter(new Expander(coded.rules(), workers), this::receive));
        this.nextLayer = newSets(hasLevels ? MAX_SHARDS : SHARDS_WITHOUT_LEVELS);
        this.seen = newSets(hasLevels ? 0 : SHARDS_WITHOUT_LEVELS);
    }

    /** Returns the shards of each level. */
    static List<SortedCodes[]> of(CodedGame<?, ?> coded, boolean hasLevels, Workers workers) {
        return new Listing(coded, hasLevels, workers).list(coded, new SizeForecast(coded, workers));
    }

    static long size(SortedCodes[] level) {
        return Arrays.stream(level).mapToLong(SortedCodes::count).sum();
    }

    private List<SortedCodes[]> list(CodedGame<?, ?> coded, SizeForecast forecast) {
        List<SortedCodes[]> levels = new ArrayList<>();
        long total = 0;
        long keptBytes = 0;
        for (SortedCodes[] layer = firstLayer(coded.starts()); size(layer) > 0; layer = layerAfter(layer)) {
            long size = size(layer);
            total += size;
            if (hasLevels) {
                levels.add(layer);
                requireAnEnd(levels);
                // Each position will also need about a byte for its verdict.
                keptBytes += size
                        + Arrays.stream(layer).mapToLong(SortedCodes::bytes).sum();
            } else if (total <= ReversedGraph.MAX_POSITIONS) {
                keptBytes += size * (ReversedGraph.BYTES_PER_POSITION + coded.bytesPerState());
            } else {
                throw new TooLargeException("the table of a game without levels can hold at most 2^31 positions");
            }
            forecast.add(size, (double) (keptBytes + (hasLevels ? 2 * bytesOf(nextLayer) : bytesOf(seen))));
        }
        return hasLevels ? levels : List.<SortedCodes[]>of(drain(seen, seen.length, total));
    }

    private SortedCodes[] firstLayer(long[] starts) {
        int shards = shardsAfter(starts.length);
        loops.forEachRange(
                0, starts.length, POSITIONS_PER_ITEM, (router, from, to) -> router.add(starts, from, to, shards));
        loops.forEachScratchSpace(starts.length, ShardRouter::flush);
        return drain(nextLayer, shards, starts.length);
    }

    private SortedCodes[] layerAfter(SortedCodes[] layer) {
        long size = size(layer);
        int shards = shardsAfter(size);
        loops.forEachBlock(layer, (router, shard, first) -> router.addSuccessors(layer[shard], first, shards));
        loops.forEachScratchSpace(size, ShardRouter::flush);
        return drain(nextLayer, shards, size);
    }

    private void receive(int shard, long[] groups, int from, int to) {
        synchronized (nextLayer[shard]) {
            for (int index = from; index < to; index += 2) {
                long fresh = hasLevels ? groups[index + 1] : seen[shard].add(groups[index], groups[index + 1]);
                if (fresh != 0) {
                    nextLayer[shard].add(groups[index], fresh);
                }
            }
        }
    }

    private SortedCodes[] drain(CodeSet[] sets, int shards, long positions) {
        SortedCodes[] drained = new SortedCodes[shards];
        loops.forEach(shards, positions, (unused, shard) -> drained[shard] = sets[shard].drain());
        return drained;
    }

    private int shardsAfter(long size) {
        return hasLevels ? (int) Math.min(MAX_SHARDS, 1 + size / POSITIONS_PER_ITEM) : SHARDS_WITHOUT_LEVELS;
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

    private static CodeSet[] newSets(int shards) {
        return Stream.generate(CodeSet::new).limit(shards).toArray(CodeSet[]::new);
    }

    private static long bytesOf(CodeSet[] sets) {
        return Arrays.stream(sets).mapToLong(CodeSet::bytes).sum();
    }
}
