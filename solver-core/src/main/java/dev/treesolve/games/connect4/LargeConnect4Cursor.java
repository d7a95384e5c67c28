package dev.treesolve.games.connect4;

import dev.treesolve.games.common.Choice;
import dev.treesolve.games.lines.LineCursor;
import dev.treesolve.games.lines.Prospects;
import dev.treesolve.games.lines.Stones;

/** Connect Four on a board that needs two words. */
final class LargeConnect4Cursor extends LineCursor {
    private final Connect4 game;

    LargeConnect4Cursor(Connect4 game, Stones start) {
        super(game.grid, start);
        this.game = game;
        assess();
    }

    @Override
    public Choice move(int index) {
        return game.choice(square(index) / grid.stride);
    }

    /** The mover's stones, and a mark above each column's top stone. */
    @Override
    public boolean key(long[] words) {
        words[0] = ply().own.stonesLow;
        words[1] = ply().own.stonesHigh;
        for (int column = 0; column < grid.width; column++) {
            int mark = lowestEmpty(ply(), column);
            words[mark / Long.SIZE] |= 1L << mark;
        }
        return true;
    }

    @Override
    protected void listMoves(Ply ply) {
        for (int column = 0; column < grid.width; column++) {
            int square = lowestEmpty(ply, column);
            if (square < grid.square(column, grid.height)) {
                ply.moves[ply.count++] = square;
            }
        }
    }

    @Override
    protected boolean uncoversThreat(Ply ply, int square) {
        return ply.other.threatens(square + 1);
    }

    @Override
    protected boolean canBeStopped(Prospects player, boolean toMove) {
        return false;
    }

    private int lowestEmpty(Ply ply, int column) {
        int square = grid.square(column, 0);
        long low = ~(ply.own.stonesLow | ply.other.stonesLow);
        if (square < Long.SIZE && low >>> square != 0) {
            return square + Long.numberOfTrailingZeros(low >>> square);
        }
        int from = Math.max(square, Long.SIZE);
        return from + Long.numberOfTrailingZeros(~(ply.own.stonesHigh | ply.other.stonesHigh) >>> from);
    }
}
