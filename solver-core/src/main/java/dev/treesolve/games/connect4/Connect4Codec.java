package dev.treesolve.games.connect4;

import static dev.treesolve.games.connect4.Connect4Board.lineStarts;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.game.Codec;
import dev.treesolve.games.common.Squares;
import dev.treesolve.games.lines.Grid;
import dev.treesolve.games.lines.Stones;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.Successors;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers the positions of a Connect Four board of one word, row by row from the bottom. Each column has a 1 for each of
 * the first player's stones, and a marker above its last stone. The bottom row comes lowest since nearly any filling of it
 * occurs, so that codes lie close together. If the start is symmetric, a table keeps only the lesser code of two mirror images.
 *
 * <pre>
 *  . . .     0 1 0
 *  . X .     1 1 0     code: 010 110 101, from the top row, with each read from the right
 *  X O .     1 0 1
 * </pre>
 */
final class Connect4Codec implements Codec<Stones>, CodedRules {
    private final Grid grid;
    private final int width;
    private final long squares;

    // The squares from which four more or less fit to the right, and to the left.
    private final long roomToTheRight;
    private final long roomToTheLeft;

    private final boolean folds;
    private final long leftColumn;

    /** By square: its mirror image, as a mask. */
    private final long[] images = new long[Long.SIZE];

    Connect4Codec(Grid grid, Stones start) {
        this.grid = grid;
        this.width = grid.width;
        this.squares = Bits.lowest(grid.area());
        long right = 0;
        for (int square = 0; square < grid.area(); square++) {
            right |= square % width + 3 < width ? 1L << square : 0;
        }
        this.roomToTheRight = right;
        this.roomToTheLeft = right << 3;
        this.leftColumn = IntStream.rangeClosed(0, grid.height)
                .mapToLong(row -> 1L << (row * width))
                .sum();
        Arrays.setAll(images, square -> mirrored(1L << square));
        // Otherwise a position could be reached, and its image not.
        this.folds = encode(start) == mirrored(encode(start));
    }

    /** Returns whether a board fits a word, and no shift along a line would wrap. */
    static boolean suits(Grid grid) {
        return grid.width * grid.stride <= Long.SIZE && 2 * (grid.width + 1) < Long.SIZE;
    }

    @Override
    public long encode(Stones stones) {
        long code = 0;
        for (int column = 0; column < width; column++) {
            int row = 0;
            for (; stones.cover(grid.square(column, row)); row++) {
                code |= stones.first().has(grid.square(column, row)) ? 1L << (row * width + column) : 0;
            }
            code |= 1L << (row * width + column);
        }
        return code;
    }

    @Override
    public Stones decode(long code) {
        Squares first = Squares.NONE;
        Squares second = Squares.NONE;
        for (long taken = filledDown(code) >>> width; taken != 0; taken &= taken - 1) {
            int bit = Long.numberOfTrailingZeros(taken);
            int square = grid.square(bit % width, bit / width);
            first = (code >>> bit & 1) != 0 ? first.with(square) : first;
            second = (code >>> bit & 1) == 0 ? second.with(square) : second;
        }
        return grid.position(first, second);
    }

    @Override
    public boolean hasLevels() {
        return true;
    }

    @Override
    public void expand(long code, Successors successors) {
        long filled = filledDown(code);
        long taken = filled >>> width;
        long secondMoves = -(Long.bitCount(taken) & 1);
        boolean won = hasLine(taken & ~(code ^ secondMoves));
        successors.firstMoves = secondMoves == 0;
        successors.score = won ? ~secondMoves | 1 : 0;
        long image = folds ? mirrored(code) : code;
        successors.copies = image == code ? 1 : 2;
        for (long open = won ? 0 : filled & ~taken & squares; open != 0; open &= open - 1) {
            long square = open & -open;
            long next = code + (square << width) - (square & secondMoves);
            if (folds) {
                square = images[Long.numberOfTrailingZeros(open)];
                next = least(next, image + (square << width) - (square & secondMoves));
            }
            successors.add(next);
        }
    }

    @Override
    public long folded(long code) {
        return folds ? least(code, mirrored(code)) : code;
    }

    /** Returns the lesser of two codes, without a branch, since none could be predicted. */
    private static long least(long one, long other) {
        return other ^ ((one ^ other) & Bits.atLeast(other, one, Long.MIN_VALUE) >> 63);
    }

    private long mirrored(long code) {
        long image = 0;
        for (int column = 0; column < width; column++) {
            image = image << 1 | (code >>> column & leftColumn);
        }
        return image;
    }

    /** Returns each column's marker and all below it. */
    private long filledDown(long code) {
        long filled = code;
        for (int shift = width; shift <= grid.area(); shift *= 2) {
            filled |= filled >>> shift;
        }
        return filled;
    }

    private boolean hasLine(long stones) {
        return (lineStarts(stones, width)
                        | ((lineStarts(stones, 1) | lineStarts(stones, width + 1)) & roomToTheRight)
                        | (lineStarts(stones, width - 1) & roomToTheLeft))
                != 0;
    }
}
