package dev.treesolve.games.lines;

import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.common.Ranking;
import dev.treesolve.games.common.Squares;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** A game of lines on up to 128 squares, which follows each player's live lines down the path. */
public abstract class LineCursor implements Cursor<Choice>, KeepsTurn {
    // By the stones that a line still needs.
    private static final int[] ATTACK_WEIGHTS = {0, 256, 48, 8, 2, 1};
    private static final int[] DEFENCE_WEIGHTS = {0, 128, 24, 6, 2, 1};

    /** A position on the path, from its mover's side. */
    protected static final class Ply {
        public final Prospects own;
        public final Prospects other;

        /** The squares worth playing. */
        public final int[] moves;

        public int count;
        long lower;
        long upper;

        Ply(Grid grid) {
            own = new Prospects(grid);
            other = new Prospects(grid);
            moves = new int[grid.area()];
        }
    }

    protected final Grid grid;
    protected int stones;

    private final List<Ply> path = new ArrayList<>();
    private final int startStones;
    private final int[] weights;

    protected LineCursor(Grid grid, Stones start) {
        this.grid = grid;
        this.stones = start.count();
        this.startStones = stones;
        this.weights = new int[grid.width * grid.stride];
        Squares own = start.mover() == Player.FIRST ? start.first() : start.second();
        Squares other = start.mover() == Player.FIRST ? start.second() : start.first();
        Ply ply = new Ply(grid);
        ply.own.follow(ply.own, own.low(), own.high(), other.low(), other.high());
        ply.other.follow(ply.other, other.low(), other.high(), own.low(), own.high());
        path.add(ply);
    }

    /** Puts the squares that can be played in the ply's moves. It may leave out those that cannot be better than others. */
    protected abstract void listMoves(Ply ply);

    /** Returns whether a move lets the opponent win on a square that they could not play before. */
    protected abstract boolean uncoversThreat(Ply ply, int square);

    /** Returns whether a player who still has lines can be kept from them all. */
    protected abstract boolean canBeStopped(Prospects player, boolean toMove);

    @Override
    public final int findMoves() {
        Ply ply = ply();
        if (ply.count > 1) {
            Arrays.fill(weights, 0);
            ply.own.weighSquares(weights, ATTACK_WEIGHTS);
            ply.other.weighSquares(weights, DEFENCE_WEIGHTS);
            for (int index = 0; index < ply.count; index++) {
                int square = Ranking.square(ply.moves[index]);
                Ranking.insert(ply.moves, 0, index, weights[square], square);
            }
        }
        return ply.count;
    }

    @Override
    public final void play(int index) {
        Ply from = ply();
        long low = Squares.lowBit(square(index));
        long high = Squares.highBit(square(index));
        if (++stones - startStones == path.size()) {
            path.add(new Ply(grid));
        }
        ply().own.follow(from.other, from.other.stonesLow, from.other.stonesHigh, low, high);
        ply().other.follow(from.own, from.own.stonesLow | low, from.own.stonesHigh | high, 0, 0);
        assess();
    }

    @Override
    public final void undo() {
        stones--;
    }

    @Override
    public final Player mover() {
        return stones % 2 == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public final long score() {
        return lowerBound();
    }

    @Override
    public final long lowerBound() {
        return stones % 2 == 0 ? ply().lower : -ply().upper;
    }

    @Override
    public final long upperBound() {
        return stones % 2 == 0 ? ply().upper : -ply().lower;
    }

    @Override
    public final boolean isWorthRemembering() {
        return ply().count > 1;
    }

    @Override
    public final OptionalInt pliesLeft() {
        return OptionalInt.of(grid.area() - stones);
    }

    protected final Ply ply() {
        return path.get(stones - startStones);
    }

    protected final int square(int index) {
        return Ranking.square(ply().moves[index]);
    }

    /** Finds the bounds and the moves worth playing. A subclass calls this once it is constructed. */
    protected final void assess() {
        Ply ply = ply();
        ply.count = 0;
        if (ply.other.fewestNeeded == 0 || stones == grid.area()) {
            ply.lower = ply.other.fewestNeeded == 0 ? -Cursor.winIn(0) : 0;
            ply.upper = ply.lower;
            return;
        }
        listMoves(ply);
        int blocks = 0;
        int block = ply.moves[0];
        for (int index = 0; index < ply.count; index++) {
            if (ply.own.threatens(ply.moves[index])) {
                settle(ply, ply.moves[index], Cursor.winIn(1));
                return;
            }
            if (ply.other.threatens(ply.moves[index])) {
                block = ply.moves[index];
                blocks++;
            }
        }
        keepSafeMoves(ply, blocks > 0);
        if (blocks > 1 || ply.count == 0) {
            settle(ply, block, -Cursor.winIn(2));
        } else {
            ply.upper = soonestWin(ply.own, true);
            ply.lower = -soonestWin(ply.other, false);
        }
    }

    private void keepSafeMoves(Ply ply, boolean mustBlock) {
        int kept = 0;
        for (int index = 0; index < ply.count; index++) {
            int square = ply.moves[index];
            if ((!mustBlock || ply.other.threatens(square)) && !uncoversThreat(ply, square)) {
                ply.moves[kept++] = square;
            }
        }
        ply.count = kept;
    }

    private long soonestWin(Prospects player, boolean toMove) {
        int plies = 2 * Math.max(2, player.fewestNeeded) - (toMove ? 1 : 0);
        return !player.hasLines() || plies > grid.area() - stones || canBeStopped(player, toMove)
                ? 0
                : Cursor.winIn(plies);
    }

    private static void settle(Ply ply, int move, long value) {
        ply.moves[0] = move;
        ply.count = 1;
        ply.lower = value;
        ply.upper = value;
    }
}
