package dev.treesolve.retrograde;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import java.util.Arrays;

/**
 * Folds runs of codes that are wider than a bit. Each pass replaces every code by the greater of itself and a later
 * one, a word at a time in loops that the JIT vectorises, until each covers b codes. Then every b-th is a result.
 */
final class ScoreFold extends RunFold {
    private final int width;
    private final long mask;
    private final long tops;

    /** Each code is the highest of a window that starts at it. Past the input there are zeros, which do no harm. */
    private final long[] windows;

    private final long[] later;
    private final long[] spare;

    /** The run that is left open at the end of a page: how many codes it lacks, and the highest so far. */
    private int leftInRun;

    private long best;

    ScoreFold(int branching, long side, int width, long inputWords) {
        super(branching, side);
        this.width = width;
        this.mask = Bits.lowest(width);
        this.tops = Bits.lowestOfEachField(width) << (width - 1);
        this.windows = new long[Words.pageLength(inputWords, 0)];
        this.spare = new long[windows.length];
        this.later = new long[windows.length];
    }

    @Override
    void start(long[] page) {
        super.start(page);
        leftInRun = 0;
    }

    @Override
    void accept(long[] input, int words, Kernels kernels) {
        int codes = words * (Long.SIZE / width);
        flip(input, words);
        int first = Math.min(leftInRun, codes);
        for (int code = 0; code < first; code++) {
            best = Bits.maxCode(best, window(code), width);
        }
        leftInRun -= first;
        if (first > 0 && leftInRun == 0) {
            emit(best, width);
        }
        int wanted = Math.min(branching, codes - first);
        for (int covered = 1; covered < wanted; ) {
            int step = Math.min(covered, wanted - covered);
            widen(step * width, words);
            covered += step;
        }
        for (; codes - first >= branching; first += branching) {
            emit(window(first), width);
        }
        if (first < codes) {
            best = window(first);
            leftInRun = branching - (codes - first);
        }
    }

    private void flip(long[] input, int words) {
        for (int word = 0; word < words; word++) {
            windows[word] = input[word] ^ side;
        }
    }

    /** Replaces each code by the greater of itself and the one that is so many bits later. */
    private void widen(int bits, int words) {
        int skip = bits >>> 6;
        copyFrom((int) Bits.wordsFor(bits), words, later);
        if (bits % Long.SIZE != 0) {
            join(skip == 0 ? windows : copyFrom(skip, words, spare), later, bits, words);
        }
        keepGreater(windows, later, tops, width - 1, words);
    }

    private long[] copyFrom(int skip, int words, long[] target) {
        System.arraycopy(windows, skip, target, 0, words - skip);
        Arrays.fill(target, words - skip, words, 0);
        return target;
    }

    private static void join(long[] low, long[] high, int shift, int words) {
        int down = shift & 63;
        int up = Long.SIZE - down;
        for (int word = 0; word < words; word++) {
            high[word] = low[word] >>> down | high[word] << up;
        }
    }

    private static void keepGreater(long[] codes, long[] others, long tops, int topShift, int words) {
        for (int word = 0; word < words; word++) {
            long keep = Bits.atLeast(codes[word], others[word], tops);
            codes[word] = others[word] ^ ((codes[word] ^ others[word]) & (keep | (keep - (keep >>> topShift))));
        }
    }

    private long window(int code) {
        int bit = code * width;
        return windows[bit >>> 6] >>> bit & mask;
    }
}
