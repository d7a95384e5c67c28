package dev.treesolve.retrograde.table;

import dev.treesolve.array.Bisection;
import dev.treesolve.array.bits.ArrayWords;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.InvalidInputException;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Codes in rising unsigned order, in about a byte each if they lie close together.
 *
 * <pre>
 * for each block of 128:   | its first code | the byte at which its gaps start |
 * then for each other code:  its distance from the one before, less 1, in 7 bits a byte from the lowest,
 *                            with the top bit set in all bytes but the last
 * </pre>
 *
 * <p>Threading: immutable.
 *
 * @param groups how many different values code / 64 takes
 */
public record SortedCodes(int count, int groups, Words words) {
    public static final int BLOCK = 128;
    static final SortedCodes NONE = of(new long[0], new long[0]);

    /** Packs the codes {@code 64 * prefix + bit}, for each bit of each rising prefix's mask. */
    static SortedCodes of(long[] prefixes, long[] masks) {
        long count = 0;
        long mostBytes = 0;
        for (int group = 0; group < prefixes.length; group++) {
            count += Long.bitCount(masks[group]);
            long gap = (prefixes[group] - (group == 0 ? prefixes[0] : prefixes[group - 1])) << 6 | 127;
            mostBytes += Long.bitCount(masks[group]) + (Long.SIZE - Long.numberOfLeadingZeros(gap)) / 7 + 1;
        }
        long at = 2 * Bits.ceilDiv(count, BLOCK) * Long.BYTES;
        long[] words = new long[Math.toIntExact(Bits.ceilDiv(at + mostBytes, Long.BYTES))];
        int index = 0;
        long last = 0;
        for (int group = 0; group < prefixes.length; group++) {
            for (long mask = masks[group]; mask != 0; mask &= mask - 1) {
                long code = prefixes[group] << 6 | Long.numberOfTrailingZeros(mask);
                if (index % BLOCK == 0) {
                    words[2 * (index / BLOCK)] = code;
                    words[2 * (index / BLOCK) + 1] = at;
                } else {
                    at = append(words, at, code - last - 1);
                }
                last = code;
                index++;
            }
        }
        return new SortedCodes(Math.toIntExact(count), prefixes.length, new ArrayWords(Arrays.copyOf(words, (int)
                Bits.ceilDiv(at, Long.BYTES))));
    }

    /** Unpacks the block that starts at a place, and returns its length. */
    public int read(int first, long[] block) {
        int length = Math.min(BLOCK, count - first);
        long code = words.get(2L * (first / BLOCK));
        long at = words.get(2L * (first / BLOCK) + 1);
        block[0] = code;
        for (int index = 1; index < length; index++) {
            long part = byteAt(at++);
            long gap = part & 127;
            for (int shift = 7; part > 127; shift += 7) {
                part = byteAt(at++);
                gap |= (part & 127) << shift;
            }
            code += gap + 1;
            block[index] = code;
        }
        return length;
    }

    public void forEach(LongConsumer action) {
        long[] block = new long[BLOCK];
        for (int first = 0; first < count; first += BLOCK) {
            Arrays.stream(block, 0, read(first, block)).forEach(action);
        }
    }

    long bytes() {
        return words.length() * Long.BYTES;
    }

    /** Returns whether two shards hold the same codes, which always pack into the same words. */
    boolean hasSameCodes(SortedCodes other) {
        return count == other.count
                && words.length() == other.words.length()
                && LongStream.range(0, words.length()).allMatch(word -> words.get(word) == other.words.get(word));
    }

    /** Returns each group's prefix, and writes its mask and the place of its first code. */
    long[] unpack(long[] masksAndPlaces) {
        long[] prefixes = new long[groups];
        long[] block = new long[BLOCK];
        int group = -1;
        long prefix = -1;
        long mask = 0;
        for (int first = 0; first < count; first += BLOCK) {
            for (int index = 0, length = read(first, block); index < length; index++) {
                long code = block[index];
                // All ones at the start of a group, which a branch would often mispredict.
                long starts = (prefix - (code >>> 6)) >> 63;
                group -= (int) starts;
                prefix = code >>> 6;
                mask = (mask & ~starts) | 1L << code;
                prefixes[group] = prefix;
                masksAndPlaces[2 * group] = mask;
                masksAndPlaces[2 * group + 1] = first + index + 1L - Long.bitCount(mask);
            }
        }
        return prefixes;
    }

    /** Returns how many codes are below one, or -1 if it is absent. */
    int placeOf(long code) {
        if (count == 0) {
            return -1;
        }
        int blockNumber = (int) Bisection.first(
                0, (count - 1) / BLOCK, number -> Long.compareUnsigned(words.get(2 * (number + 1)), code) > 0);
        long[] block = new long[BLOCK];
        for (int index = read(blockNumber * BLOCK, block) - 1; index >= 0; index--) {
            if (block[index] == code) {
                return blockNumber * BLOCK + index;
            }
        }
        return -1;
    }

    private long byteAt(long at) {
        if (at >>> 3 >= words.length()) {
            throw new InvalidInputException("the table is damaged: its codes run past their end");
        }
        return words.get(at >>> 3) >>> (at << 3) & 0xFF;
    }

    private static long append(long[] words, long start, long gap) {
        long at = start;
        long rest = gap;
        for (; rest >>> 7 != 0; rest >>>= 7, at++) {
            words[(int) (at >>> 3)] |= ((rest & 127) | 128) << (at << 3);
        }
        words[(int) (at >>> 3)] |= rest << (at << 3);
        return at + 1;
    }
}
