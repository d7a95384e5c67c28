package dev.treesolve.array.bits;

import java.util.function.LongFunction;

/**
 * A string of bits that can count the ones before a position (rank), and find the n-th one (select).
 *
 * <p>Threading: any number of readers.
 *
 * @param bits the string
 * @param ranks the ones before each block of 512 bits, and then the total
 * @param samples the block that holds every 256th one, and then the last block
 */
public record IndexedBits(Words bits, Words ranks, Words samples) {
    private static final int BLOCK_SHIFT = 3;
    private static final int BLOCK_WORDS = 1 << BLOCK_SHIFT;
    private static final int SAMPLE_SHIFT = 8;

    public static long ranksLength(long words) {
        return Bits.ceilDiv(words, BLOCK_WORDS) + 1;
    }

    public static long samplesLength(long ones) {
        return Bits.ceilDiv(ones, 1 << SAMPLE_SHIFT) + 1;
    }

    /** Indexes a string that has the given number of ones. */
    public static IndexedBits of(Words bits, long ones, LongFunction<WritableWords> zeros) {
        WritableWords ranks = zeros.apply(ranksLength(bits.length()));
        WritableWords samples = zeros.apply(samplesLength(ones));
        long blocks = ranks.length() - 1;
        long seen = 0;
        long sample = 0;
        for (long block = 0; block < blocks; block++) {
            long end = Math.min(bits.length(), (block + 1) << BLOCK_SHIFT);
            for (long word = block << BLOCK_SHIFT; word < end; word++) {
                seen += Long.bitCount(bits.get(word));
            }
            ranks.set(block + 1, seen);
            while (sample << SAMPLE_SHIFT < seen) {
                samples.set(sample++, block);
            }
        }
        samples.set(sample, blocks - 1);
        return new IndexedBits(bits, ranks, samples);
    }

    /** Returns whether the ranks count the ones in a page of the string. */
    public boolean ranksAgree(long page) {
        int length = Words.pageLength(bits.length(), page);
        long[] words = bits.page(page, new long[length]);
        long block = page << (Words.PAGE_SHIFT - BLOCK_SHIFT);
        long seen = ranks.get(block);
        for (int word = 0; word < length; word++) {
            seen += Long.bitCount(words[word]);
            boolean endsBlock = (word + 1) % BLOCK_WORDS == 0 || word + 1 == length;
            if (endsBlock && seen != ranks.get(++block)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a page of the samples names the blocks that the ranks do. */
    public boolean samplesAgree(long page) {
        long lastBlock = ranks.length() - 2;
        long first = page << Words.PAGE_SHIFT;
        for (long sample = first; sample < first + Words.pageLength(samples.length(), page); sample++) {
            long block = samples.get(sample);
            long before = sample << SAMPLE_SHIFT;
            boolean agrees = sample == samples.length() - 1
                    ? block == lastBlock
                    : block >= 0 && block <= lastBlock && ranks.get(block) <= before && before < ranks.get(block + 1);
            if (!agrees) {
                return false;
            }
        }
        return true;
    }

    /** Returns the number of ones before a position that is inside the string. */
    public long rank(long position) {
        long last = position >>> 6;
        long ones = ranks.get(last >>> BLOCK_SHIFT);
        for (long word = last & -BLOCK_WORDS; word < last; word++) {
            ones += Long.bitCount(bits.get(word));
        }
        return ones + Long.bitCount(bits.get(last) & ~(-1L << position));
    }

    /** Returns the position of the one that has {@code before} ones before it. */
    public long select(long before) {
        long low = samples.get(before >>> SAMPLE_SHIFT);
        long high = samples.get((before >>> SAMPLE_SHIFT) + 1);
        while (low < high) {
            long middle = (low + high + 1) >>> 1;
            if (ranks.get(middle) <= before) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        int remaining = (int) (before - ranks.get(low));
        for (long index = low << BLOCK_SHIFT; ; index++) {
            long word = bits.get(index);
            int ones = Long.bitCount(word);
            if (remaining < ones) {
                return (index << 6) + Bits.select(word, remaining);
            }
            remaining -= ones;
        }
    }

    /** Returns the position of the first one at or after {@code position}. There must be one. */
    public long nextOne(long position) {
        long near = bits.get(position >>> 6) >>> position;
        if (near != 0) {
            return position + Long.numberOfTrailingZeros(near);
        }
        long index = (position >>> 6) + 1;
        long next = bits.get(index);
        return next != 0 ? (index << 6) + Long.numberOfTrailingZeros(next) : select(rank(position));
    }
}
