package dev.treesolve.array.kernel;

import static dev.treesolve.array.bits.SplitMix.FIRST_FACTOR;
import static dev.treesolve.array.bits.SplitMix.SECOND_FACTOR;
import static dev.treesolve.array.bits.SplitMix.STEP;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import java.util.stream.IntStream;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the JDK's Vector API, a word in each lane. Only {@link VectorLoader} names this class, which is compiled apart
 * and cannot load without the module {@code jdk.incubator.vector}.
 *
 * <p>A vector that crosses a call which the JIT has not inlined is boxed, and that is far slower than scalar code. So no method
 * here takes or returns a vector, and each spells SplitMix's three steps out.
 */
final class VectorKernels extends ScalarKernels {
    private static final VectorSpecies<Long> SPECIES =
            LongVector.SPECIES_PREFERRED.length() > MAX_LANES ? LongVector.SPECIES_512 : LongVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    // JDK 17 boxes a vector that is shifted by another, so lanes are moved to their places by multiplying.
    /** By the logarithm of a field's width: the factor that moves a field from the bottom to each lane's place. */
    private static final long[][] PLACES = {places(0, 1), places(0, 2), places(0, 4), places(0, 8)};

    private static final long[] BYTE_TO_TOP = places(56, -8);

    /** Word {@code 8 * row + column} of a binary block is woven into its column's word, shifted by its row. */
    private final long[] woven = new long[8];

    private final long[] unsettled = new long[LANES];
    private final long[] fours = new long[Words.PAGE_WORDS / 4];

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void randomWins(long state, long threshold, long flip, long[] words, int count) {
        if (!hasRoom(words, count)) {
            super.randomWins(state, threshold, flip, words, count);
            return;
        }
        for (int word = 0; word < count; word += LANES) {
            LongVector states = LongVector.fromArray(SPECIES, WORD_STEPS, word).add(state);
            LongVector below = LongVector.broadcast(SPECIES, -(threshold >>> 32));
            LongVector open = LongVector.broadcast(SPECIES, -1L);
            for (int round = 0; round < ROUNDS_FOR_ALL; round++) {
                LongVector draw =
                        states.lanewise(XOR, states.lanewise(LSHR, 30)).mul(FIRST_FACTOR);
                draw = draw.lanewise(XOR, draw.lanewise(LSHR, 27)).mul(SECOND_FACTOR);
                draw = draw.lanewise(XOR, draw.lanewise(LSHR, 31));
                LongVector thresholdBit = LongVector.broadcast(SPECIES, RandomWords.thresholdBit(threshold, round));
                LongVector settled = open.and(draw.lanewise(XOR, thresholdBit));
                below = below.or(settled.and(thresholdBit));
                open = open.lanewise(XOR, settled);
                states = states.add(STEP);
            }
            below.lanewise(XOR, flip).intoArray(words, word);
            open.intoArray(unsettled, 0);
            for (int lane = open.reduceLanes(OR) == 0 ? LANES : 0; lane < LANES; lane++) {
                words[word + lane] ^=
                        RandomWords.below(state + WORD_STEPS[word + lane], threshold, ROUNDS_FOR_ALL, unsettled[lane]);
            }
        }
    }

    @Override
    public void randomResults(long state, int plane, long[] words, int count) {
        if (!hasRoom(words, count)) {
            super.randomResults(state, plane, words, count);
            return;
        }
        for (int word = 0; word < count; word += LANES) {
            LongVector states = LongVector.fromArray(SPECIES, WORD_STEPS, word).add(state);
            LongVector bits = LongVector.zero(SPECIES);
            LongVector open = LongVector.broadcast(SPECIES, -1L);
            for (int round = 0; round < ROUNDS_FOR_ALL; round += 2) {
                LongVector high =
                        states.lanewise(XOR, states.lanewise(LSHR, 30)).mul(FIRST_FACTOR);
                high = high.lanewise(XOR, high.lanewise(LSHR, 27)).mul(SECOND_FACTOR);
                high = high.lanewise(XOR, high.lanewise(LSHR, 31));
                LongVector low = states.add(STEP);
                low = low.lanewise(XOR, low.lanewise(LSHR, 30)).mul(FIRST_FACTOR);
                low = low.lanewise(XOR, low.lanewise(LSHR, 27)).mul(SECOND_FACTOR);
                low = low.lanewise(XOR, low.lanewise(LSHR, 31));
                bits = bits.or(open.and(high).and(low.or(-plane)));
                open = open.and(high.or(low).lanewise(XOR, -1L));
                states = states.add(STEP << 1);
            }
            bits.intoArray(words, word);
            open.intoArray(unsettled, 0);
            for (int lane = open.reduceLanes(OR) == 0 ? LANES : 0; lane < LANES; lane++) {
                words[word + lane] |=
                        RandomWords.results(state + WORD_STEPS[word + lane], plane, ROUNDS_FOR_ALL, unsettled[lane]);
            }
        }
    }

    @Override
    public void hardBlock(long state, long forced, long moverWins, long flip, long[] words) {
        long won = descendWoven(moverWins, drawPicks(state, forced, words));
        for (int column = 0; column < 8; column += LANES) {
            descendColumns(won, flip, column, words);
        }
    }

    /** Writes a block's draws, weaves them, and returns the picks of the six top levels: the lowest byte of each column. */
    private long drawPicks(long state, long forced, long[] words) {
        LongVector tops = LongVector.zero(SPECIES);
        for (int column = 0; column < 8; column += LANES) {
            LongVector picks = LongVector.zero(SPECIES);
            for (int row = 7; row >= 0; row--) {
                LongVector draw =
                        LongVector.fromArray(SPECIES, STEPS, 8 * row + column).add(state);
                draw = draw.lanewise(XOR, draw.lanewise(LSHR, 30)).mul(FIRST_FACTOR);
                draw = draw.lanewise(XOR, draw.lanewise(LSHR, 27)).mul(SECOND_FACTOR);
                draw = draw.lanewise(XOR, draw.lanewise(LSHR, 31)).or(forced);
                draw.intoArray(words, 8 * row + column);
                picks = picks.add(picks).or(draw.and(EVERY_BYTE));
            }
            picks.intoArray(woven, column);
            tops = tops.or(picks.and(0xFF).mul(LongVector.fromArray(SPECIES, PLACES[3], column)));
        }
        return tops.reduceLanes(OR);
    }

    /** Descends the six lowest levels: three while woven, and then three in each row. */
    private void descendColumns(long tops, long flip, int column, long[] words) {
        LongVector picks = LongVector.fromArray(SPECIES, woven, column);
        LongVector won = LongVector.broadcast(SPECIES, tops)
                .mul(LongVector.fromArray(SPECIES, BYTE_TO_TOP, column))
                .lanewise(LSHR, 56);
        LongVector second = won.and(picks.lanewise(LSHR, 32));
        won = won.lanewise(XOR, 0x000000FF000000FFL).lanewise(XOR, second.or(second.lanewise(LSHL, 32)));
        second = won.and(picks.lanewise(LSHR, 16));
        won = won.lanewise(XOR, 0x00FF00FF00FF00FFL).lanewise(XOR, second.or(second.lanewise(LSHL, 16)));
        second = won.and(picks.lanewise(LSHR, 8));
        won = won.lanewise(XOR, -1L).lanewise(XOR, second.or(second.lanewise(LSHL, 8)));
        for (int row = 0; row < 8; row++) {
            picks = LongVector.fromArray(SPECIES, words, 8 * row + column);
            LongVector word = won.lanewise(LSHR, row).and(EVERY_BYTE);
            second = word.and(picks.lanewise(LSHR, 4));
            word = word.lanewise(XOR, 0x1111111111111111L).lanewise(XOR, second.or(second.lanewise(LSHL, 4)));
            second = word.and(picks.lanewise(LSHR, 2));
            word = word.lanewise(XOR, 0x5555555555555555L).lanewise(XOR, second.or(second.lanewise(LSHL, 2)));
            second = word.and(picks.lanewise(LSHR, 1));
            word = word.lanewise(XOR, ~flip).lanewise(XOR, second.or(second.add(second)));
            word.intoArray(words, 8 * row + column);
        }
    }

    /** Every level takes the OR, of colours that are flipped wherever the second player moves. */
    @Override
    public long colourBinary(long[] words, int count, long secondMoves) {
        long turns = secondMoves ^ (secondMoves & -2L) << 1;
        LongVector tops = LongVector.zero(SPECIES);
        for (int column = 0; column < 8; column += LANES) {
            LongVector good = LongVector.zero(SPECIES);
            for (int word = count - 8 + column; word >= 0; word -= 8) {
                LongVector row = LongVector.fromArray(SPECIES, words, word).lanewise(XOR, turns << ~1 >> 63);
                row = row.or(row.lanewise(LSHR, 1)).lanewise(XOR, turns << ~2 >> 63);
                row = row.or(row.lanewise(LSHR, 2)).lanewise(XOR, turns << ~3 >> 63);
                good = good.add(good).or(row.or(row.lanewise(LSHR, 4)).and(EVERY_BYTE));
            }
            good = good.lanewise(XOR, turns << ~4 >> 63);
            good = good.or(good.lanewise(LSHR, 8)).lanewise(XOR, turns << ~5 >> 63);
            good = good.or(good.lanewise(LSHR, 16)).lanewise(XOR, turns << ~6 >> 63);
            good = good.or(good.lanewise(LSHR, 32)).and(0xFF);
            tops = tops.or(good.mul(LongVector.fromArray(SPECIES, PLACES[3], column)));
        }
        long rows = threeLevels(tops.reduceLanes(OR) ^ secondMoves << ~6 >> 63, 8, secondMoves >>> 6);
        return (count == 8 ? rows : threeLevels(rows, 1, secondMoves >>> 9)) & 1;
    }

    @Override
    public long colourBlocks(long[] words, int count, Blocks blocks) {
        LongVector colours = LongVector.zero(SPECIES);
        for (int word = (count - 1) & -LANES; word >= 0; word -= LANES) {
            LongVector good = LongVector.fromArray(SPECIES, words, word).lanewise(XOR, blocks.side(1));
            good = good.and(~blocks.ends1).add(~blocks.ends1).or(good);
            good = good.lanewise(XOR, blocks.side(1) ^ blocks.side(2)).and(blocks.ends1);
            good = good.and(~blocks.ends2).add(~blocks.ends2).or(good);
            good = good.lanewise(XOR, blocks.side(2) ^ blocks.side(3)).and(blocks.ends2);
            good = good.and(~blocks.ends3).add(~blocks.ends3).or(good);
            colours = colours.lanewise(LSHL, LANES)
                    .or(good.lanewise(LSHR, blocks.leaves - 1).and(1));
        }
        long string = colours.mul(LongVector.fromArray(SPECIES, PLACES[0], 0)).reduceLanes(OR);
        return (string ^ blocks.side(3)) & Bits.lowest(count);
    }

    @Override
    public void atLeast(long[] words, int count, int width, long code, long[] bits) {
        if (!hasRoom(words, count)) {
            super.atLeast(words, count, width, code, bits);
            return;
        }
        int shift = Integer.numberOfTrailingZeros(width);
        int fields = Long.SIZE >>> shift;
        long ones = Bits.lowestOfEachField(width);
        long tops = ones << (width - 1);
        long goal = code * ones;
        long gatherer = gatherer(width);
        LongVector places = LongVector.fromArray(SPECIES, PLACES[6 - shift], 0);
        LongVector packed = LongVector.zero(SPECIES);
        for (int word = (count - 1) & -LANES; word >= 0; word -= LANES) {
            LongVector codes = LongVector.fromArray(SPECIES, words, word);
            // A field's top bit survives the subtraction if its lower bits reach the goal's.
            LongVector lower = codes.or(tops).sub(goal & ~tops);
            LongVector found = codes.and(lower).or(codes.or(lower).and(~goal)).and(tops);
            packed = packed.lanewise(LSHL, (long) fields * LANES)
                    .or(found.mul(gatherer).lanewise(LSHR, Long.SIZE - fields));
            if ((word & (width - 1)) == 0) {
                bits[word >>> shift] = packed.mul(places).reduceLanes(OR);
                packed = LongVector.zero(SPECIES);
            }
        }
    }

    /** JDK 17 has no instruction for this. Adders of single bits turn four vectors into one, whose bits count four each. */
    @Override
    public int bitCount(long[] words, int count) {
        if (count % (4 * LANES) != 0) {
            return super.bitCount(words, count);
        }
        LongVector ones = LongVector.zero(SPECIES);
        LongVector twos = LongVector.zero(SPECIES);
        for (int word = 0; word < count; word += 4 * LANES) {
            LongVector a = LongVector.fromArray(SPECIES, words, word);
            LongVector b = LongVector.fromArray(SPECIES, words, word + LANES);
            LongVector firstCarry = a.and(b).or(a.or(b).and(ones));
            ones = ones.lanewise(XOR, a).lanewise(XOR, b);
            a = LongVector.fromArray(SPECIES, words, word + 2 * LANES);
            b = LongVector.fromArray(SPECIES, words, word + 3 * LANES);
            LongVector secondCarry = a.and(b).or(a.or(b).and(ones));
            ones = ones.lanewise(XOR, a).lanewise(XOR, b);
            firstCarry.and(secondCarry).or(firstCarry.or(secondCarry).and(twos)).intoArray(fours, word / 4);
            twos = twos.lanewise(XOR, firstCarry).lanewise(XOR, secondCarry);
        }
        int total = 4 * super.bitCount(fours, count / 4);
        twos.intoArray(fours, 0);
        ones.intoArray(fours, LANES);
        return total + super.bitCount(fours, LANES) + super.bitCount(fours, 2 * LANES);
    }

    private static long[] places(int first, int step) {
        return IntStream.range(0, 8)
                .mapToLong(lane -> 1L << (first + lane * step))
                .toArray();
    }

    private static boolean hasRoom(long[] words, int count) {
        return words.length >= ((count + LANES - 1) & -LANES);
    }
}
