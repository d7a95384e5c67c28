package dev.treesolve.games.connect4;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.games.lines.Grid;

/**
 * Bit arithmetic on a Connect Four board of one word. Each column has a spare square on top, so that no line wraps:
 *
 * <pre>
 * 6 13 20  .  .  .  .     the spare row
 * 5 12 19 26 33 40 47
 * :  :  :              :
 * 0  7 14 21 28 35 42     the bottom row
 * </pre>
 *
 * @param stride the distance from a square to its right-hand neighbour
 * @param bottom the lowest square of each column
 * @param squares all but the spare row
 * @param evenFromTop the top row, and every second one below it
 */
record Connect4Board(int width, int stride, long bottom, long squares, long evenFromTop) {
    static final int DIRECTIONS = 4;

    /** A shift by a constant is faster on JDK 17, so the standard height has a branch of its own in the hot methods. */
    private static final int STANDARD = 7;

    /** Returns whether a board fits a word, with its diagonals too short for a shift to wrap. */
    static boolean suits(Grid grid) {
        return grid.width * grid.stride <= Long.SIZE && 3 * (grid.stride + 1) < Long.SIZE;
    }

    static Connect4Board of(Grid grid) {
        long bottom = 0;
        for (int column = 0; column < grid.width; column++) {
            bottom |= 1L << grid.square(column, 0);
        }
        long column = Bits.lowest(grid.height);
        long evenFromTop = column & Bits.lowHalves(0) << (grid.height + 1) % 2;
        return new Connect4Board(grid.width, grid.stride, bottom, bottom * column, bottom * evenFromTop);
    }

    long playable(long taken) {
        return (taken + bottom) & squares;
    }

    /** Returns the squares that would complete a line of these stones. Some may be taken, or off the board. */
    long threats(long stones) {
        return stride == STANDARD ? threats(stones, STANDARD) : threats(stones, stride);
    }

    /** Returns the squares that are part of some line within a region. Upright lines must lie within a second one. */
    long inLines(long region, long upright) {
        return stride == STANDARD ? inLines(region, upright, STANDARD) : inLines(region, upright, stride);
    }

    /** Returns the distance between a line's squares in one of the {@link #DIRECTIONS}. */
    int step(int direction) {
        return direction == 0 ? 1 : stride + direction - 2;
    }

    boolean hasLine(long region) {
        return hasLineBefore(region, 0);
    }

    /** Returns whether a region has a line that does not rest on one of the rival's, which would be finished first. */
    boolean hasLineBefore(long region, long rival) {
        return stride == STANDARD ? hasLineBefore(region, rival, STANDARD) : hasLineBefore(region, rival, stride);
    }

    /** Returns the squares under the lowest mark of each column, or all of a column that has none. */
    long under(long marks) {
        long stops = marks | bottom << (stride - 1);
        return (stops - bottom) & ~stops;
    }

    /** Returns the whole of each column that has a mark. */
    long columnsOf(long marks) {
        long spares = (marks + squares) & ~squares;
        return spares - (spares >>> (stride - 1));
    }

    long mirrored(long bits) {
        if (stride == STANDARD && width == STANDARD) {
            // Columns 0 to 2 change places with 4 to 6, and then the outer ones of each three.
            return swapped(swapped(bits, 0x1F_FFFF, 4 * STANDARD), 0x7_F000_007FL, 2 * STANDARD);
        }
        long mirrored = 0;
        long column = Bits.lowest(stride);
        for (int shift = 0; shift < width * stride; shift += stride) {
            mirrored = mirrored << stride | (bits >>> shift & column);
        }
        return mirrored;
    }

    private static long swapped(long bits, long lower, int distance) {
        long differences = (bits ^ bits >>> distance) & lower;
        return bits ^ differences ^ differences << distance;
    }

    private static long threats(long stones, int stride) {
        return (stones << 1 & stones << 2 & stones << 3)
                | threatsAlong(stones, stride - 1)
                | threatsAlong(stones, stride)
                | threatsAlong(stones, stride + 1);
    }

    private static long inLines(long region, long upright, int stride) {
        return spread(lineStarts(upright, 1), 1)
                | spread(lineStarts(region, stride - 1), stride - 1)
                | spread(lineStarts(region, stride), stride)
                | spread(lineStarts(region, stride + 1), stride + 1);
    }

    private static boolean hasLineBefore(long region, long rival, int stride) {
        return (lineStarts(region, 1)
                        | (lineStarts(region, stride - 1) & ~(lineStarts(rival, stride - 1) << 1))
                        | (lineStarts(region, stride) & ~(lineStarts(rival, stride) << 1))
                        | (lineStarts(region, stride + 1) & ~(lineStarts(rival, stride + 1) << 1)))
                != 0;
    }

    private static long threatsAlong(long stones, int step) {
        long twoBefore = stones << step & stones << (2 * step);
        long twoAfter = stones >>> step & stones >>> (2 * step);
        return (twoBefore & (stones << (3 * step) | stones >>> step))
                | (twoAfter & (stones >>> (3 * step) | stones << step));
    }

    /** Returns the lowest bit of each line within a region. */
    static long lineStarts(long region, int step) {
        long pairs = region & region >>> step;
        return pairs & pairs >>> (2 * step);
    }

    private static long spread(long starts, int step) {
        long pairs = starts | starts << step;
        return pairs | pairs << (2 * step);
    }
}
