package dev.treesolve.game;

import dev.treesolve.bits.Bits;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Tic-tac-toe, unfolded from its rules. Moves are the empty squares, row by row from a1.
 *
 * <pre>
 * handle:  | last square + 1: 4 | the second player's marks: 9 | the first player's marks: 9 |
 * </pre>
 */
public final class TicTacToe implements Tree {
    private static final int SQUARES = 9;
    private static final int BOARD = (1 << SQUARES) - 1;
    private static final int[] LINES = {
        0b000_000_111, 0b000_111_000, 0b111_000_000, 0b001_001_001,
        0b010_010_010, 0b100_100_100, 0b100_010_001, 0b001_010_100
    };

    @Override
    public long root() {
        return 0;
    }

    @Override
    public int childCount(long node) {
        return rank(node) != 0 ? 0 : Long.bitCount(emptySquares(node));
    }

    @Override
    public long child(long node, int move) {
        int square = Bits.select(emptySquares(node), move);
        long marks = node & Bits.lowest(2 * SQUARES);
        long mark = 1L << (mover(node) == Player.FIRST ? square : SQUARES + square);
        return (square + 1L) << (2 * SQUARES) | marks | mark;
    }

    @Override
    public Player mover(long node) {
        return Long.bitCount(emptySquares(node)) % 2 == 1 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        for (int line : LINES) {
            if ((leaf & line) == line) {
                return 1;
            }
            if ((leaf >>> SQUARES & line) == line) {
                return -1;
            }
        }
        return 0;
    }

    @Override
    public Scale scale() {
        return Scale.WIN_DRAW_LOSS;
    }

    @Override
    public @Nullable String label(long node) {
        int square = (int) (node >>> (2 * SQUARES)) - 1;
        return square < 0 ? null : "abc".charAt(square % 3) + Integer.toString(square / 3 + 1);
    }

    private static long emptySquares(long node) {
        return ~(node | node >>> SQUARES) & BOARD;
    }
}
