package dev.treesolve.games.othello;

import dev.treesolve.array.bits.Bits;

/** Bit arithmetic on Othello boards. Square {@code 8 * row + column} counts from a1. */
final class OthelloBoard {
    private static final long FILE_A = 0x0101010101010101L;
    private static final long FILE_H = FILE_A << 7;
    private static final long INNER_FILES = ~(FILE_A | FILE_H);

    /** Along a row, a column and the two diagonals, as steps in column and row. */
    private static final int[][] AXES = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    /** For each square, the squares beyond it on each axis: four rays to higher squares, and then four to lower. */
    private static final long[] RAYS = rays();

    private OthelloBoard() {}

    static long squares(int size) {
        return FILE_A * Bits.lowest(size) & Bits.lowest(8 * size);
    }

    static long corners(int size) {
        return (1L | 1L << (size - 1)) * (1L | 1L << (8 * (size - 1)));
    }

    static long moves(long own, long other, long empty) {
        long inner = other & INNER_FILES;
        return (beyond(own, inner, 1) | beyond(own, other, 8) | beyond(own, inner, 7) | beyond(own, inner, 9)) & empty;
    }

    /** Returns the discs that a move turns, or none if it is illegal. */
    static long flips(long own, long other, int square) {
        int ray = 8 * square;
        return flipsUp(own, other, RAYS[ray])
                | flipsUp(own, other, RAYS[ray + 1])
                | flipsUp(own, other, RAYS[ray + 2])
                | flipsUp(own, other, RAYS[ray + 3])
                | flipsDown(own, other, RAYS[ray + 4])
                | flipsDown(own, other, RAYS[ray + 5])
                | flipsDown(own, other, RAYS[ray + 6])
                | flipsDown(own, other, RAYS[ray + 7]);
    }

    /** Returns the final margin, in which the empty squares go to the winner. */
    static int margin(long own, long other, long empty) {
        int lead = Long.bitCount(own) - Long.bitCount(other);
        return lead + Integer.signum(lead) * Long.bitCount(empty);
    }

    static long neighbours(long squares) {
        long sideways = (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >>> 1;
        return sideways | (sideways | squares) << 8 | (sideways | squares) >>> 8;
    }

    /** Returns the squares whose line on one axis has no empty square, so that nothing can be turned along it. */
    static long inFullLines(long empty, int axis) {
        int step = AXES[axis][0] + 8 * AXES[axis][1];
        long up = ~wrapsUp(axis);
        long down = ~wrapsDown(axis);
        long above = empty;
        long below = empty;
        for (int distance = step; distance <= 4 * step; distance *= 2) {
            above |= above << distance & up;
            below |= below >>> distance & down;
            up &= up << distance;
            down &= down >>> distance;
        }
        return ~(above | below);
    }

    /** Returns the squares that have a neighbour on one axis among some squares, or past the edge of the large board. */
    static long beside(long squares, int axis) {
        int step = AXES[axis][0] + 8 * AXES[axis][1];
        return ~(~squares << step & ~wrapsUp(axis)) | ~(~squares >>> step & ~wrapsDown(axis));
    }

    /** Returns one of the eight images of some squares on a board of a size. */
    static long image(long squares, int symmetry, int size) {
        long image = (symmetry & 1) == 0 ? squares : Long.reverseBytes(squares) >>> (8 * (8 - size));
        image = (symmetry & 2) == 0 ? image : Long.reverseBytes(Long.reverse(image)) >>> (8 - size);
        return (symmetry & 4) == 0 ? image : transposed(image);
    }

    private static long transposed(long squares) {
        long transposed = 0;
        for (long left = squares; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            transposed |= 1L << (square % 8 * 8 + square / 8);
        }
        return transposed;
    }

    /** Returns where a step to a higher square lands if it wraps round the side. */
    private static long wrapsUp(int axis) {
        return axis == 1 ? 0 : axis == 3 ? FILE_H : FILE_A;
    }

    private static long wrapsDown(int axis) {
        return axis == 1 ? 0 : axis == 3 ? FILE_A : FILE_H;
    }

    /** Returns the squares just past each run of the other's discs that starts beside one's own, both ways on an axis. */
    private static long beyond(long own, long other, int step) {
        long pairs = other & other << step;
        long up = other & own << step;
        long down = other & own >>> step;
        up |= other & up << step;
        down |= other & down >>> step;
        up |= pairs & up << (2 * step);
        down |= pairs >>> step & down >>> (2 * step);
        up |= pairs & up << (2 * step);
        down |= pairs >>> step & down >>> (2 * step);
        return up << step | down >>> step;
    }

    private static long flipsUp(long own, long other, long ray) {
        long stops = ray & ~other;
        long anchor = stops & -stops & own;
        return (anchor - 1) & ray & (-anchor | anchor) >> 63;
    }

    private static long flipsDown(long own, long other, long ray) {
        long stops = ray & ~other;
        long anchor = Long.MIN_VALUE >>> Long.numberOfLeadingZeros(stops) & stops & own;
        return -anchor << 1 & ray;
    }

    private static long[] rays() {
        long[] rays = new long[64 * 8];
        for (int index = 0; index < rays.length; index++) {
            int sign = index % 8 < 4 ? 1 : -1;
            int[] axis = AXES[index % 4];
            int column = index / 8 % 8 + sign * axis[0];
            for (int row = index / 64 + sign * axis[1]; ((row | column) & ~7) == 0; row += sign * axis[1]) {
                rays[index] |= 1L << (8 * row + column);
                column += sign * axis[0];
            }
        }
        return rays;
    }
}
