package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import dev.treesolve.rules.Successors;
import dev.treesolve.tree.TooLargeException;
import java.util.Arrays;

/**
 * Lists every position that a game without levels can reach, breadth first. A layer is the positions that were first
 * found in one step.
 *
 * <p>Threading: for the thread that drives the job.
 */
final class Reachable {
    static final int SHARDS = 64;

    /** Positions are numbered by an int. */
    private static final long MAX_POSITIONS = Integer.MAX_VALUE - 16;

    private final CodeSet[] sets = new CodeSet[SHARDS];

    /** By shard: the codes that are being expanded. */
    private Successors[] layer = new Successors[SHARDS];

    /** By shard, and guarded by its set: the codes that are yet to be expanded. */
    private Successors[] nextLayer = new Successors[SHARDS];

    private Reachable() {
        Arrays.setAll(sets, shard -> new CodeSet());
        Arrays.setAll(layer, shard -> new Successors());
        Arrays.setAll(nextLayer, shard -> new Successors());
    }

    static SortedCodes[] list(CodedGame<?, ?> coded, Workers workers) {
        Reachable reachable = new Reachable();
        ParallelLoops<ShardRouter> loops = new ParallelLoops<>(
                workers, () -> new ShardRouter(new Expander(coded.rules(), workers), reachable::receive));
        SizeForecast forecast = new SizeForecast(coded, workers);
        ShardRouter.addStarts(loops, coded.starts(), SHARDS);
        long total = 0;
        for (long size = reachable.startNextLayer(); size > 0; size = reachable.startNextLayer()) {
            total += size;
            forecast.add(size, (double)
                    (total * (ReversedGraph.BYTES_PER_POSITION + coded.bytesPerState()) + reachable.bytes()));
            if (total > MAX_POSITIONS) {
                throw new TooLargeException("the table of a game without levels can hold at most 2^31 positions");
            }
            loops.forEachBlock(SHARDS, shard -> reachable.layer[shard].size, reachable::expand);
            loops.forEachScratchSpace(size, ShardRouter::flush);
        }
        SortedCodes[] shards = new SortedCodes[SHARDS];
        loops.forEach(SHARDS, total, (router, shard) -> shards[shard] = reachable.sets[shard].drain());
        return shards;
    }

    /** Swaps the two layers, so that no code is copied, and returns the size of the new one. */
    private long startNextLayer() {
        Successors[] expanded = layer;
        layer = nextLayer;
        nextLayer = expanded;
        long size = 0;
        for (int shard = 0; shard < SHARDS; shard++) {
            size += layer[shard].size;
            nextLayer[shard].size = 0;
        }
        return size;
    }

    private void expand(ShardRouter router, int shard, int first) {
        int length = Math.min(SortedCodes.BLOCK, layer[shard].size - first);
        System.arraycopy(layer[shard].codes, first, router.expander.codes, 0, length);
        router.expander.expand(length);
        router.add(router.expander.successors.codes, 0, router.expander.successors.size, SHARDS);
    }

    private void receive(int shard, long[] groups, int from, int to) {
        synchronized (sets[shard]) {
            for (int index = from; index < to; index += 2) {
                for (long added = sets[shard].add(groups[index], groups[index + 1]); added != 0; added &= added - 1) {
                    nextLayer[shard].add(groups[index] << 6 | Long.numberOfTrailingZeros(added));
                }
            }
        }
    }

    private long bytes() {
        long bytes = 0;
        for (CodeSet set : sets) {
            bytes += set.bytes();
        }
        return bytes;
    }
}
