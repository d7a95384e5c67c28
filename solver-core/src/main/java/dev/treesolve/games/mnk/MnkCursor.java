package dev.treesolve.games.mnk;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.lines.LineCursor;
import dev.treesolve.games.lines.Prospects;
import dev.treesolve.games.lines.Stones;

/** An m,n,k-game. A stone never harms its owner here, so squares outside every live line can be ignored. */
final class MnkCursor extends LineCursor {
    /** Keys fold symmetries only up to so many stones. Later, a position and its mirror image seldom both come up. */
    private static final int STONES_FOLDED = 8;

    private final Mnk game;
    private final Tactics tactics;

    MnkCursor(Mnk game, Stones start) {
        super(game.grid, start);
        this.game = game;
        this.tactics = new Tactics(4 * grid.area());
        assess();
    }

    @Override
    public Choice move(int index) {
        return game.choice(square(index) % grid.height * grid.width + square(index) / grid.height);
    }

    /** A square in no live line only blocks, whatever is on it, so it is set in both players' words. */
    @Override
    public boolean key(long[] words) {
        Ply ply = ply();
        long useful = ply.own.liveLow | ply.other.liveLow;
        long blocking = Bits.lowest(grid.area()) & ~useful;
        long first = ply.own.stonesLow | blocking;
        long second = ply.other.stonesLow | blocking;
        words[0] = first;
        words[1] = second;
        for (int symmetry = 1; stones <= STONES_FOLDED && symmetry < game.symmetries.length; symmetry++) {
            long firstImage = image(first, game.symmetries[symmetry]);
            long secondImage = image(second, game.symmetries[symmetry]);
            if (firstImage < words[0] || (firstImage == words[0] && secondImage < words[1])) {
                words[0] = firstImage;
                words[1] = secondImage;
            }
        }
        return true;
    }

    @Override
    protected void listMoves(Ply ply) {
        long empty = Bits.lowest(grid.area()) ^ ply.own.stonesLow ^ ply.other.stonesLow;
        long useful = empty & (ply.own.liveLow | ply.other.liveLow);
        if (useful != 0 && ply.own.fewestNeeded > 1 && ply.other.fewestNeeded > 1) {
            useful = tactics.candidates(ply.own, ply.other);
        }
        for (long left = useful == 0 ? Long.lowestOneBit(empty) : useful; left != 0; left &= left - 1) {
            ply.moves[ply.count++] = Long.numberOfTrailingZeros(left);
        }
    }

    @Override
    protected boolean uncoversThreat(Ply ply, int square) {
        return false;
    }

    @Override
    protected boolean canBeStopped(Prospects player, boolean toMove) {
        return tactics.canBeStopped(player, toMove);
    }

    private static long image(long squares, int[] symmetry) {
        long image = 0;
        for (long left = squares; left != 0; left &= left - 1) {
            image |= 1L << symmetry[Long.numberOfTrailingZeros(left)];
        }
        return image;
    }
}
