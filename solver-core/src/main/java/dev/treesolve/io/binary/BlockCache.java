package dev.treesolve.io.binary;

import dev.treesolve.array.bits.Words;
import java.lang.invoke.VarHandle;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of a file from which single words were read last. The cache starts small and reuses its arrays, and a pass
 * over whole pages goes around it, so a large file takes little memory. It grows to keep the blocks that are read again
 * and again, up to an eighth of the heap, and only while half of the heap is free.
 *
 * <p>Threading: thread-safe. Readers take no lock. They read a block's array, and then make sure that it was not given
 * to another block meanwhile, as in an optimistic read of a {@code StampedLock}.
 */
final class BlockCache {
    /** 4 MiB in all, which holds what a few threads need of each array and level of an irregular tree. */
    static final int MIN_BLOCKS = 256;

    /** Fresh memory costs about as much as reading a block three times, so only a third read makes the cache grow. */
    private static final int READS_BEFORE_GROWING = 3;

    private static final int OFFSET_MASK = Words.PAGE_WORDS - 1;

    interface Source {
        /**
         * Returns a checked block, in a buffer that lasts until this thread reads another.
         *
         * @param blocksWanted how many blocks, from this one on, the thread is likely to ask for
         */
        LongBuffer read(int block, int blocksWanted);
    }

    private static final class Block {
        final int number;
        final long[] words;
        volatile boolean evicted;

        Block(int number, long[] words) {
            this.number = number;
            this.words = words;
        }

        /** Returns whether what was just read from {@link #words} belongs to this block. */
        boolean wasIntact() {
            VarHandle.acquireFence();
            return !evicted;
        }
    }

    private final Source source;
    private final long maxBlocks = Runtime.getRuntime().maxMemory() / 8 / (Words.PAGE_WORDS * Long.BYTES);

    /** Written under the lock and read without it, which the final fields of a block make safe. */
    private final @Nullable Block[] byNumber;

    // Guarded by this.
    private final Queue<Block> oldestFirst = new ArrayDeque<>();
    private final byte[] reads;

    BlockCache(int blocks, Source source) {
        this.source = source;
        this.byNumber = new Block[blocks];
        this.reads = new byte[blocks];
    }

    long get(long index) {
        Block block = byNumber[(int) (index >>> Words.PAGE_SHIFT)];
        if (block != null) {
            long word = block.words[(int) index & OFFSET_MASK];
            if (block.wasIntact()) {
                return word;
            }
        }
        return loadAndGet(index);
    }

    void copy(long index, long[] target, int count) {
        for (int done = 0; done < count; ) {
            int number = (int) ((index + done) >>> Words.PAGE_SHIFT);
            int offset = (int) (index + done) & OFFSET_MASK;
            int part = Math.min(count - done, Words.PAGE_WORDS - offset);
            Block block = byNumber[number];
            // Two pages share a block, and only the one that holds its start counts as a read.
            if (block == null && offset == 0 && countReadAndMayGrow(number)) {
                block = load(number, new long[Words.PAGE_WORDS], BlockWindow.MAX_BLOCKS);
            }
            if (block != null) {
                System.arraycopy(block.words, offset, target, done, part);
            }
            if (block == null || !block.wasIntact()) {
                source.read(number, BlockWindow.MAX_BLOCKS).get(offset, target, done, part);
            }
            done += part;
        }
    }

    /** Kept apart so that {@link #get} stays small enough to be inlined into a search. */
    private long loadAndGet(long index) {
        int number = (int) (index >>> Words.PAGE_SHIFT);
        load(number, takeArrayFor(number), 1);
        // The block may be evicted at any moment, but this thread's buffer still holds it.
        return source.read(number, 1).get((int) index & OFFSET_MASK);
    }

    private Block load(int number, long[] words, int blocksWanted) {
        LongBuffer read = source.read(number, blocksWanted);
        read.get(0, words, 0, read.limit());
        return add(new Block(number, words));
    }

    private synchronized long[] takeArrayFor(int number) {
        if (countReadAndMayGrow(number) || oldestFirst.size() < MIN_BLOCKS) {
            return new long[Words.PAGE_WORDS];
        }
        Block oldest = oldestFirst.remove();
        byNumber[oldest.number] = null;
        oldest.evicted = true;
        // A reader that sees a word of the array's next block must also see the eviction.
        VarHandle.storeStoreFence();
        return oldest.words;
    }

    /** Two threads may read one block at once. The first to finish supplies it to both. */
    private synchronized Block add(Block block) {
        Block earlier = byNumber[block.number];
        if (earlier != null) {
            return earlier;
        }
        oldestFirst.add(block);
        byNumber[block.number] = block;
        return block;
    }

    private synchronized boolean countReadAndMayGrow(int number) {
        reads[number] = (byte) Math.min(reads[number] + 1, READS_BEFORE_GROWING);
        Runtime heap = Runtime.getRuntime();
        return reads[number] == READS_BEFORE_GROWING
                && oldestFirst.size() < maxBlocks
                && heap.totalMemory() - heap.freeMemory() < heap.maxMemory() / 2;
    }
}
