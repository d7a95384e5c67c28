package dev.treesolve.io.binary;

import static dev.treesolve.array.bits.Words.PAGE_WORDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BlockCacheTest {
    private static final int BLOCKS = 8;

    private final AtomicInteger reads = new AtomicInteger();

    /** Each word is its own index. */
    private BlockCache cacheOf(int blocks) {
        return new BlockCache(blocks, (block, wanted) -> {
            reads.incrementAndGet();
            long[] words = new long[PAGE_WORDS];
            Arrays.setAll(words, offset -> (long) block * PAGE_WORDS + offset);
            return LongBuffer.wrap(words);
        });
    }

    @Test
    void pagesThatStraddleBlocksAreRightWhetherOrNotTheyAreKept() {
        BlockCache cache = cacheOf(BLOCKS);
        long[] page = new long[PAGE_WORDS];
        for (int pass = 0; pass < 4; pass++) {
            for (long start = 5; start < (BLOCKS - 1L) * PAGE_WORDS; start += PAGE_WORDS) {
                cache.copy(start, page, PAGE_WORDS);
                long[] expected = LongStream.range(start, start + PAGE_WORDS).toArray();
                assertThat(Arrays.mismatch(page, expected)).isEqualTo(-1);
            }
        }
    }

    @Test
    void aBlockInUseIsNotReadAgain() {
        BlockCache cache = cacheOf(BLOCKS);
        assertThat(cache.get(0)).isZero();
        reads.set(0);
        assertThat(cache.get(7)).isEqualTo(7);
        assertThat(reads).hasValue(0);
    }

    @Test
    void threadsThatEvictEachOthersBlocksReadTheRightWords() {
        int blocks = 100_000;
        BlockCache cache = cacheOf(blocks);
        long wrong = IntStream.range(0, 4)
                .parallel()
                .mapToLong(seed -> new SplittableRandom(seed)
                        .longs(2_000, 0, (long) blocks * PAGE_WORDS)
                        .filter(index -> cache.get(index) != index || cache.get(seed) != seed)
                        .count())
                .sum();
        assertThat(wrong).isZero();
    }

    @Test
    void onlyBlocksThatAreReadAgainAndAgainMakeTheCacheGrow() {
        int blocks = 2 * BlockCache.MIN_BLOCKS;
        BlockCache cache = cacheOf(blocks);
        int[] readsByPass = new int[6];
        for (int pass = 0; pass < readsByPass.length; pass++) {
            LongStream.range(0, blocks).forEach(block -> cache.get(block * PAGE_WORDS));
            readsByPass[pass] = reads.getAndSet(0);
        }
        assertThat(readsByPass[1]).isEqualTo(readsByPass[0]);
        assertThat(readsByPass[5]).isZero();
    }
}
