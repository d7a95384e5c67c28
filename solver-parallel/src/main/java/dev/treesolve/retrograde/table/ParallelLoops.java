package dev.treesolve.retrograde.table;

import dev.treesolve.array.Bisection;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * Runs a table's many short loops, lending each task scratch space that lasts from one loop to the next.
 *
 * <p>Threading: for the thread that drives the job.
 *
 * @param <T> one task's scratch space
 */
final class ParallelLoops<T> {
    /** So few positions are sooner done than handed over. */
    private static final int FEW = 32;

    interface RangeBody<T> {
        void accept(T scratch, int from, int to);
    }

    interface BlockBody<T> {
        void accept(T scratch, int shard, int first);
    }

    final List<T> scratchSpaces = new ArrayList<>();

    private final Workers workers;
    private final Supplier<T> newScratch;

    ParallelLoops(Workers workers, Supplier<T> newScratch) {
        this.workers = workers;
        this.newScratch = newScratch;
    }

    /** Runs a body for each item. {@code positions} says how much work that is in all. */
    void forEach(int items, long positions, ObjIntConsumer<T> body) {
        int tasks = positions <= FEW ? 1 : Math.max(1, Math.min(items, workers.threads()));
        while (scratchSpaces.size() < tasks) {
            scratchSpaces.add(newScratch.get());
        }
        if (positions <= FEW) {
            workers.advance(0);
            for (int item = 0; item < items; item++) {
                body.accept(scratchSpaces.get(0), item);
            }
            return;
        }
        AtomicInteger lent = new AtomicInteger();
        workers.forEach(items, () -> {
            T scratch = scratchSpaces.get(lent.getAndIncrement());
            return item -> body.accept(scratch, (int) item);
        });
    }

    /** Cuts the positions from {@code from} up to {@code to} into ranges of at most a length, and runs a body for each. */
    void forEachRange(int from, int to, int length, RangeBody<T> body) {
        forEach((int) Bits.ceilDiv(to - from, length), to - from, (scratch, range) -> {
            int first = from + range * length;
            body.accept(scratch, first, first + Math.min(length, to - first));
        });
    }

    /** Runs a body for each {@linkplain SortedCodes#BLOCK block} of each shard, so that workers share even one shard. */
    void forEachBlock(SortedCodes[] shards, BlockBody<T> body) {
        int[] firstBlocks = new int[shards.length + 1];
        for (int shard = 0; shard < shards.length; shard++) {
            firstBlocks[shard + 1] = firstBlocks[shard] + (int) Bits.ceilDiv(shards[shard].count(), SortedCodes.BLOCK);
        }
        forEach(firstBlocks[shards.length], Listing.size(shards), (scratch, block) -> {
            int shard = (int) Bisection.first(0, shards.length - 1, number -> firstBlocks[(int) number + 1] > block);
            body.accept(scratch, shard, (block - firstBlocks[shard]) * SortedCodes.BLOCK);
        });
    }

    /** Runs a body for each scratch space, to finish what an earlier loop over so many positions left there. */
    void forEachScratchSpace(long positions, Consumer<T> body) {
        forEach(scratchSpaces.size(), positions, (unused, space) -> body.accept(scratchSpaces.get(space)));
    }
}
