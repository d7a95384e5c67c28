package dev.treesolve.games.lines;

import dev.treesolve.game.Codec;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.games.common.Squares;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.Successors;
import java.util.stream.IntStream;

/**
 * Numbers the positions of any game of lines that starts with at most 32 empty squares. The high half of a code says which
 * of those are taken, and the low half which by the first player.
 */
final class LineCodec implements Codec<Stones>, CodedRules {
    static final int MAX_EMPTY = Integer.SIZE;

    private final Grid grid;
    private final Stones start;
    private final int[] free;

    /** By free square: the one that must be taken before it, as a mask. */
    private final int[] supports;

    // The free squares of each line that a player can still fill.
    private final int[] firstLines;
    private final int[] secondLines;

    LineCodec(Grid grid, Stones start, boolean stonesFall) {
        this.grid = grid;
        this.start = start;
        this.free = IntStream.range(0, grid.area())
                .map(index -> grid.square(index / grid.height, index % grid.height))
                .filter(square -> !start.cover(square))
                .toArray();
        this.supports = IntStream.range(0, free.length)
                .map(bit -> stonesFall && bit > 0 && free[bit - 1] == free[bit] - 1 ? 1 << (bit - 1) : 0)
                .toArray();
        this.firstLines = linesOpenTo(start.first());
        this.secondLines = linesOpenTo(start.second());
    }

    @Override
    public long encode(Stones stones) {
        if (!stones.first().hasAll(start.first()) || !stones.second().hasAll(start.second())) {
            return BuiltInGame.FOREIGN;
        }
        int first = freeOf(stones.first());
        return (long) (first | freeOf(stones.second())) << Integer.SIZE | Integer.toUnsignedLong(first);
    }

    @Override
    public Stones decode(long code) {
        Squares first = start.first();
        Squares second = start.second();
        for (long taken = code >>> Integer.SIZE; taken != 0; taken &= taken - 1) {
            int bit = Long.numberOfTrailingZeros(taken);
            first = (code >>> bit & 1) != 0 ? first.with(free[bit]) : first;
            second = (code >>> bit & 1) == 0 ? second.with(free[bit]) : second;
        }
        return grid.position(first, second);
    }

    @Override
    public boolean hasLevels() {
        return true;
    }

    @Override
    public void expand(long code, Successors successors) {
        int taken = (int) (code >>> Integer.SIZE);
        boolean firstMoves = (start.count() + Integer.bitCount(taken)) % 2 == 0;
        boolean won = firstMoves ? fills(taken ^ (int) code, secondLines) : fills((int) code, firstLines);
        successors.firstMoves = firstMoves;
        successors.score = won ? (firstMoves ? -1 : 1) : 0;
        for (int bit = 0; bit < free.length && !won; bit++) {
            if ((taken >>> bit & 1) == 0 && (supports[bit] & ~taken) == 0) {
                successors.add(code | (1L << Integer.SIZE | (firstMoves ? 1 : 0)) << bit);
            }
        }
    }

    private static boolean fills(int stones, int[] lines) {
        for (int line : lines) {
            if ((line & ~stones) == 0) {
                return true;
            }
        }
        return false;
    }

    private int[] linesOpenTo(Squares own) {
        Squares usable = own;
        for (int square : free) {
            usable = usable.with(square);
        }
        return grid.lines.stream().filter(usable::hasAll).mapToInt(this::freeOf).toArray();
    }

    private int freeOf(Squares squares) {
        int mask = 0;
        for (int bit = 0; bit < free.length; bit++) {
            mask |= squares.has(free[bit]) ? 1 << bit : 0;
        }
        return mask;
    }
}
