package dev.treesolve.benchmark;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * NoGo on a board of up to 32 points: a stone may not leave any group without a liberty, and who cannot move loses. Nothing
 * in the search was fitted to this game.
 */
record NoGo(int width, int height) implements Game<NoGo.Board, Integer> {
    record Board(long own, long other) {}

    @Override
    public Board start() {
        return new Board(0, 0);
    }

    @Override
    public List<Integer> moves(Board board) {
        List<Integer> points = new ArrayList<>();
        long empty = ((1L << (width * height)) - 1) & ~(board.own | board.other);
        for (long left = empty; left != 0; left &= left - 1) {
            long stone = Long.lowestOneBit(left);
            if (allBreathe(board.own | stone, empty ^ stone) && allBreathe(board.other, empty ^ stone)) {
                points.add(Long.numberOfTrailingZeros(stone));
            }
        }
        return points;
    }

    @Override
    public Board play(Board board, Integer point) {
        return new Board(board.other, board.own | 1L << point);
    }

    @Override
    public Player mover(Board board) {
        return Long.bitCount(board.own) == Long.bitCount(board.other) ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long score(Board board) {
        return mover(board) == Player.FIRST ? -1 : 1;
    }

    @Override
    public boolean hasMargins() {
        return false;
    }

    @Override
    public Object key(Board board) {
        return board.own << Integer.SIZE | board.other;
    }

    /** Spreads out from the empty points, through one player's stones, to see whether that reaches them all. */
    private boolean allBreathe(long stones, long empty) {
        long left = ((1L << (width * height)) - 1) / ((1L << width) - 1);
        long right = left << (width - 1);
        long reached = empty;
        for (long before = 0; reached != before; ) {
            before = reached;
            reached |=
                    stones & ((reached & ~right) << 1 | (reached & ~left) >>> 1 | reached << width | reached >>> width);
        }
        return (stones & ~reached) == 0;
    }
}
