package dev.treesolve.benchmark;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * Dots and Boxes, which has margins and extra turns. A move is a line: first the flat ones, row by row, and then the upright
 * ones. Nothing in the search was fitted to this game.
 */
record Boxes(int width, int height) implements Game<Boxes.Board, Integer> {
    record Board(long lines, int margin, Player mover) {}

    @Override
    public Board start() {
        return new Board(0, 0, Player.FIRST);
    }

    @Override
    public List<Integer> moves(Board board) {
        List<Integer> free = new ArrayList<>();
        for (int line = 0; line < 2 * width * height + width + height; line++) {
            if ((board.lines >>> line & 1) == 0) {
                free.add(line);
            }
        }
        return free;
    }

    @Override
    public Board play(Board board, Integer line) {
        long lines = board.lines | 1L << line;
        int closed = 0;
        for (int box = 0; box < width * height; box++) {
            long sides = (1L | 1L << width) << box | 3L << (width * (height + 1) + box + box / width);
            closed += (sides >>> line & 1) != 0 && (sides & ~lines) == 0 ? 1 : 0;
        }
        int margin = board.margin + (board.mover == Player.FIRST ? closed : -closed);
        return new Board(lines, margin, closed > 0 ? board.mover : board.mover.opponent());
    }

    @Override
    public Player mover(Board board) {
        return board.mover;
    }

    @Override
    public long score(Board board) {
        return board.margin;
    }

    @Override
    public Object key(Board board) {
        return board.lines << Byte.SIZE | (board.margin & 0xFF);
    }
}
