package dev.treesolve.benchmark;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * Clobber on a chequered board of up to 32 stones: a stone takes the opponent's beside it, and who cannot loses.
 */
record Clobber(int width, int height) implements Game<Clobber.Board, Clobber.Capture> {
    record Board(long own, long other, Player mover) {}

    record Capture(int from, int to) {}

    @Override
    public Board start() {
        long first = 0;
        for (int square = 0; square < width * height; square++) {
            first |= (square / width + square % width) % 2 == 0 ? 1L << square : 0;
        }
        return new Board(first, (1L << (width * height)) - 1 - first, Player.FIRST);
    }

    @Override
    public List<Capture> moves(Board board) {
        List<Capture> captures = new ArrayList<>();
        for (long left = board.own; left != 0; left &= left - 1) {
            int from = Long.numberOfTrailingZeros(left);
            int west = from % width > 0 ? from - 1 : -1;
            int east = from % width < width - 1 ? from + 1 : -1;
            for (int to : new int[] {from - width, west, east, from + width}) {
                if (to >= 0 && (board.other >>> to & 1) != 0) {
                    captures.add(new Capture(from, to));
                }
            }
        }
        return captures;
    }

    @Override
    public Board play(Board board, Capture capture) {
        long target = 1L << capture.to;
        return new Board(board.other ^ target, board.own ^ target ^ 1L << capture.from, board.mover.opponent());
    }

    @Override
    public Player mover(Board board) {
        return board.mover;
    }

    @Override
    public long score(Board board) {
        return board.mover == Player.FIRST ? -1 : 1;
    }

    @Override
    public boolean hasMargins() {
        return false;
    }

    @Override
    public Object key(Board board) {
        return board.own << Integer.SIZE | board.other;
    }
}
