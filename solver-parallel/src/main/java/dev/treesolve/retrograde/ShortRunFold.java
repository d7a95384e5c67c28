package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.kernel.Kernels;
import java.util.ArrayList;
import java.util.List;

/**
 * Folds runs of under 64 bits. Runs line up with words again every b words, so each such <em>group</em> holds 64 runs and gives
 * one word of output. That takes three steps, mostly in loops that the JIT vectorises:
 *
 * <ol>
 *   <li>Adding ones to a run carries into its last bit if any of the others is set, so one addition ORs every run in a word.
 *   <li>A group's words are merged into one. If b is odd, its 64 runs end at 64 different places in their words. If b is even
 *       they share fewer places, so the group is cut into parts, and each is shifted by a different amount.
 *   <li>A fixed series of swaps puts the bits of the merged word in order.
 * </ol>
 */
final class ShortRunFold extends RunFold {
    private static final int STAGED_WORDS = 512;

    /** Some bits of a word change places with those a distance above them. */
    private record Swap(long lower, int distance) {}

    private final List<Swap> swaps = new ArrayList<>();

    // By staged word: where runs end, the bits of the word before that belong to its first run, and its part's shift.
    private final long[] ends;
    private final long[] tailsBefore;
    private final long[] shifts;

    // Input waits here until it makes whole groups. The second array has each word's predecessor, and then its carry.
    private final long[] words;
    private final long[] carries;
    private int staged;

    private final long[] merged;

    ShortRunFold(int branching, long side, long inputWords) {
        super(branching, side);
        merged = new long[(int) Bits.ceilDiv(Math.min(STAGED_WORDS, inputWords), branching)];
        words = new long[merged.length * branching];
        carries = new long[words.length];
        ends = new long[words.length];
        tailsBefore = new long[words.length];
        shifts = new long[words.length];
        int parts = Integer.lowestOneBit(branching);
        for (int run = 0; run < Long.SIZE; run++) {
            int end = (run + 1) * branching - 1;
            ends[end >>> 6] |= 1L << end;
            tailsBefore[((end >>> 6) + 1) % branching] = -2L << end;
            shifts[end >>> 6] = parts - 1L - run * parts / Long.SIZE;
        }
        for (int word = branching; word < words.length; word++) {
            ends[word] = ends[word - branching];
            tailsBefore[word] = tailsBefore[word - branching];
            shifts[word] = shifts[word - branching];
        }
        planSwaps(parts);
    }

    private void planSwaps(int parts) {
        // The parts are interleaved.
        // Each round of five swaps gathers the even bits in the low half, and the odd ones above.
        for (int round = 1; round < parts; round *= 2) {
            for (int stage = 0; stage < 5; stage++) {
                swaps.add(new Swap(~Bits.lowHalves(stage) & Bits.lowHalves(stage + 1), 1 << stage));
            }
        }
        // Within a part, the low bits of a run's place depend only on those of its number.
        // So each stage mends one more bit.
        int runsPerPart = Long.SIZE / parts;
        for (int bit = 1; bit < runsPerPart; bit *= 2) {
            long lower = 0;
            for (int run = 0; run < Long.SIZE; run++) {
                int unmended = (run & -runsPerPart) | ((run + 1) * branching - 1) % Long.SIZE / parts;
                int place = (unmended & -bit) | (run & (bit - 1));
                lower |= ((place ^ run) & bit) == 0 ? 0 : 1L << (place & ~bit);
            }
            if (lower != 0) {
                swaps.add(new Swap(lower, bit));
            }
        }
    }

    @Override
    void accept(long[] input, int count, Kernels kernels) {
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, words.length - staged);
            System.arraycopy(input, done, words, staged, part);
            done += part;
            staged += part;
            if (staged == words.length) {
                flush();
            }
        }
    }

    @Override
    void flush() {
        int groups = (int) Bits.ceilDiv(staged, branching);
        System.arraycopy(words, 0, carries, 1, Math.max(0, staged - 1));
        findCarries(carries, tailsBefore, side, staged);
        addCarries(words, carries, ends, side, groups * branching);
        switch (branching) {
            case 3 -> mergeThrees(words, merged, groups, side);
            case 5 -> mergeFives(words, merged, groups, side);
            default -> merge(groups);
        }
        for (int swap = 0; swap < swaps.size(); swap++) {
            swap(merged, groups, swaps.get(swap).lower, swaps.get(swap).distance);
        }
        System.arraycopy(merged, 0, output, written >>> 6, groups);
        written += groups * Long.SIZE;
        staged = 0;
    }

    /** Leaves 1 where any bit of a run's tail is set. The lowest bit of a word is never in a tail. */
    private static void findCarries(long[] wordsBefore, long[] tailsBefore, long side, int count) {
        for (int word = 0; word < count; word++) {
            long tail = (wordsBefore[word] ^ side) & tailsBefore[word];
            wordsBefore[word] = ((tail >>> 1) + Long.MAX_VALUE) >>> 63;
        }
    }

    /** Leaves each run's OR on its last bit, and clears all other bits. */
    private static void addCarries(long[] words, long[] carries, long[] ends, long side, int count) {
        for (int word = 0; word < count; word++) {
            long good = words[word] ^ side;
            long others = ~ends[word];
            words[word] = (((good & others) + others + carries[word]) | good) & ends[word];
        }
    }

    /** Running totals need no inner loop for each group, which would be too short to be quick. */
    private void merge(int groups) {
        long total = 0;
        for (int word = 0; word < groups * branching; word++) {
            total ^= words[word] >>> shifts[word];
            words[word] = total;
        }
        long before = 0;
        for (int group = 0; group < groups; group++) {
            long after = words[(group + 1) * branching - 1];
            merged[group] = before ^ after ^ side;
            before = after;
        }
    }

    // The commonest groups, spelt out, take half the time.

    private static void mergeThrees(long[] words, long[] merged, int groups, long side) {
        for (int group = 0; group < groups; group++) {
            merged[group] = words[3 * group] ^ words[3 * group + 1] ^ words[3 * group + 2] ^ side;
        }
    }

    private static void mergeFives(long[] words, long[] merged, int groups, long side) {
        for (int group = 0; group < groups; group++) {
            long three = words[5 * group] ^ words[5 * group + 1] ^ words[5 * group + 2];
            merged[group] = three ^ words[5 * group + 3] ^ words[5 * group + 4] ^ side;
        }
    }

    private static void swap(long[] words, int count, long lower, int distance) {
        for (int word = 0; word < count; word++) {
            long differing = (words[word] >>> distance ^ words[word]) & lower;
            words[word] ^= differing | differing << distance;
        }
    }
}
