package dev.treesolve.array.kernel;

import static dev.treesolve.array.bits.SplitMix.STEP;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.bits.Words;
import java.util.Arrays;

/**
 * The kernels in plain Java: the reference for the vector ones, and what runs without them.
 *
 * <p>Three levels of a binary tree leave one node in each byte of a word. So eight words are <em>woven</em> into one, each
 * shifted by its place, and the levels above cost an eighth as much. A block's words are taken as eight rows of eight columns.
 *
 * <p>The JIT vectorises a loop itself if it is small and all its arrays share one index. So states come from tables, and the work
 * is done in several short passes.
 */
public class ScalarKernels implements Kernels {
    static final long EVERY_BYTE = 0x0101010101010101L;

    /** After so many draws, one word in 64 still has a random leaf open. Those few are finished one by one. */
    static final int ROUNDS_FOR_ALL = 12;

    /** What to add to a state, for the draw of each word. */
    static final long[] STEPS = steps(1);

    /** The same, where words have many draws each. */
    static final long[] WORD_STEPS = steps(DRAWS_PER_WORD);

    private long[] drawn = {};
    private long[] open = {};

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void draws(long state, long[] words, int count) {
        for (int word = 0; word < count; word++) {
            words[word] = SplitMix.mix(state + STEPS[word]);
        }
    }

    @Override
    public void randomWins(long state, long threshold, long flip, long[] words, int count) {
        if (count < BLOCK_WORDS) {
            for (int word = 0; word < count; word++) {
                words[word] = RandomWords.wins(state + WORD_STEPS[word], threshold) ^ flip;
            }
            return;
        }
        makeRoom(count);
        Arrays.fill(words, 0, count, -(threshold >>> 32) ^ flip);
        Arrays.fill(open, 0, count, -1L);
        for (int round = 0; round < ROUNDS_FOR_ALL; round++) {
            if (RandomWords.thresholdBit(threshold, round) == 0) {
                closeAbove(state + round * STEP, open, count);
            } else {
                closeBelow(state + round * STEP, words, open, count);
            }
        }
        settleWins(state, threshold, words, count);
    }

    /** Where the threshold has a 0, a leaf that draws a 1 is above it. */
    private static void closeAbove(long state, long[] open, int count) {
        for (int word = 0; word < count; word++) {
            open[word] &= ~SplitMix.mix(state + WORD_STEPS[word]);
        }
    }

    /** Where the threshold has a 1, a leaf that draws a 0 is below it. */
    private static void closeBelow(long state, long[] below, long[] open, int count) {
        for (int word = 0; word < count; word++) {
            long stillOpen = open[word] & SplitMix.mix(state + WORD_STEPS[word]);
            below[word] ^= open[word] ^ stillOpen;
            open[word] = stillOpen;
        }
    }

    private void settleWins(long state, long threshold, long[] words, int count) {
        for (int word = 0; word < count; word++) {
            if (open[word] != 0) {
                words[word] ^= RandomWords.below(state + WORD_STEPS[word], threshold, ROUNDS_FOR_ALL, open[word]);
            }
        }
    }

    @Override
    public void randomResults(long state, int plane, long[] words, int count) {
        for (int word = 0; word < count; word++) {
            words[word] = RandomWords.results(state + WORD_STEPS[word], plane);
        }
    }

    private void makeRoom(int count) {
        if (drawn.length < count) {
            drawn = new long[count];
            open = new long[count];
        }
    }

    /** A row at a time. Passes over the whole block are no faster, and take the JIT so long that a short solve would wait. */
    @Override
    public void hardBlock(long state, long forced, long moverWins, long flip, long[] words) {
        long picks = 0;
        for (int row = 1; row < 8; row++) {
            picks |= ((SplitMix.mix(state + STEPS[8 * row]) | forced) & 1) << row;
        }
        long won = descendBits(moverWins, picks);
        for (int row = 0; row < 8; row++) {
            hardRow(state + STEPS[8 * row], forced, won >>> row & 1, flip, words, 8 * row);
        }
    }

    private static void hardRow(long state, long forced, long moverWins, long flip, long[] words, int first) {
        long picks = 0;
        for (int column = 0; column < 8; column++) {
            words[first + column] = SplitMix.mix(state + column * STEP) | forced;
            picks |= (words[first + column] & EVERY_BYTE) << column;
        }
        long won = descendWoven(moverWins, picks);
        for (int column = 0; column < 8; column++) {
            words[first + column] = descendToLeaves(won >>> column & EVERY_BYTE, words[first + column], flip);
        }
    }

    private static long descendToLeaves(long eighths, long picks, long flip) {
        long won = descend(descend(eighths, picks, 4, 0x1111111111111111L), picks, 2, 0x5555555555555555L);
        return descend(won, picks, 1, ~flip);
    }

    /** Descends six levels whose picks are woven: three within the first byte, and then three from byte to byte. */
    static long descendWoven(long moverWins, long picks) {
        long won = descend(descendBits(moverWins, picks), picks, 32, 0x000000FF000000FFL);
        return descend(descend(won, picks, 16, 0x00FF00FF00FF00FFL), picks, 8, -1L);
    }

    private static long descendBits(long moverWins, long picks) {
        return descend(descend(descend(moverWins, picks, 4, 0x11), picks, 2, 0x55), picks, 1, 0xFF);
    }

    /** Takes a level's won nodes, each marked at its first leaf, to the won nodes among their {@code children}. */
    private static long descend(long won, long picks, int half, long children) {
        long wonBySecondMove = won & picks >>> half;
        return children ^ won ^ wonBySecondMove ^ wonBySecondMove << half;
    }

    @Override
    public long colourBinary(long[] words, int count, long secondMoves) {
        long tops = 0;
        for (int first = 0; first < count; first += 8) {
            tops |= colourRow(words, first, secondMoves) << first;
        }
        tops = threeLevels(tops, 1, secondMoves >>> 6);
        return (count == 8 ? tops : threeLevels(tops, 8, secondMoves >>> 9)) & 1;
    }

    /** Returns the colours of eight words, as a byte. */
    private static long colourRow(long[] words, int first, long secondMoves) {
        long woven = 0;
        for (int column = 0; column < 8; column++) {
            woven |= (threeLevels(words[first + column], 1, secondMoves) & EVERY_BYTE) << column;
        }
        return threeLevels(woven, 8, secondMoves >>> 3) & 0xFF;
    }

    /** Colours nodes whose children lie a distance apart. A colour lands on its node's first leaf, and other bits mean nothing. */
    static long threeLevels(long colours, int distance, long secondMoves) {
        long parents = pair(colours, distance, secondMoves & 2);
        return pair(pair(parents, 2 * distance, secondMoves & 4), 4 * distance, secondMoves & 8);
    }

    private static long pair(long colours, int distance, long secondMoves) {
        return secondMoves == 0 ? colours | colours >>> distance : colours & colours >>> distance;
    }

    @Override
    public long colourBlocks(long[] words, int count, Blocks blocks) {
        long colours = 0;
        for (int word = 0; word < count; word++) {
            colours |= blocks.colourFirst(words[word]) << word;
        }
        return colours;
    }

    @Override
    public void atLeast(long[] words, int count, int width, long code, long[] bits) {
        int fields = Long.SIZE >>> Integer.numberOfTrailingZeros(width);
        long ones = Bits.lowestOfEachField(width);
        makeRoom(count + Long.SIZE);
        compareFields(words, code * ones, ones << (width - 1), gatherer(width), Long.SIZE - fields, drawn, count);
        for (int first = 0, written = 0; first < count; written++) {
            long packed = 0;
            for (int place = 0; place < Long.SIZE; place += 8 * fields, first += 8) {
                long eight = 0;
                for (int word = 7; word >= 0; word--) {
                    eight = eight << fields | (drawn[first + word] & Bits.lowest(fields));
                }
                packed |= eight << place;
            }
            bits[written] = packed;
        }
    }

    private static void compareFields(
            long[] words, long goal, long tops, long gatherer, int drop, long[] found, int count) {
        for (int word = 0; word < count; word++) {
            found[word] = (Bits.atLeast(words[word], goal, tops) * gatherer) >>> drop;
        }
    }

    /** Returns the factor that moves the top bits of all fields, in order, to the top of the word. No two products meet. */
    static long gatherer(int width) {
        return switch (width) {
            case 8 -> 0x0002040810204081L;
            case 16 -> 0x0000200040008001L;
            case 32 -> 0x0000000080000001L;
            default -> 1;
        };
    }

    @Override
    public int bitCount(long[] words, int count) {
        int ones = 0;
        for (int word = 0; word < count; word++) {
            ones += Long.bitCount(words[word]);
        }
        return ones;
    }

    private static long[] steps(int drawsPerWord) {
        long[] steps = new long[Words.PAGE_WORDS];
        for (int word = 0; word < steps.length; word++) {
            steps[word] = STEP * drawsPerWord * word;
        }
        return steps;
    }
}
