package dev.treesolve.generate;

import dev.treesolve.bits.Bits;
import dev.treesolve.packed.UniformShape;

/**
 * A hard tree with two moves a turn. An inner node is numbered by the first leaf below its second child, and its pick
 * is the stream's bit of that number. The 63 nodes above a word of leaves thus share one draw, already in place.
 */
final class BinaryHardTree extends HardTree {

    BinaryHardTree(UniformShape shape, boolean firstWins, long key, boolean alwaysLast) {
        super(shape, firstWins, key, alwaysLast);
    }

    @Override
    int winningMove(int height, long index) {
        long number = (2 * index + 1) << (height - 1);
        return (int) (draw(number >>> 6) >>> number) & 1;
    }

    @Override
    public long leafBits(long node, int skip, int count, int plane) {
        long picks = draw(index(node));
        long won = moverWins(node);
        if (count == Long.SIZE) {
            won = descend(won, picks, 32, 0x0000000100000001L);
            won = descend(won, picks, 16, 0x0001000100010001L);
            won = descend(won, picks, 8, 0x0101010101010101L);
            won = descend(won, picks, 4, 0x1111111111111111L);
            won = descend(won, picks, 2, 0x5555555555555555L);
            return descend(won, picks, 1, -1L) ^ toFirstPlayer;
        }
        long nodes = 1;
        for (int half = count / 2; half > 0; half /= 2) {
            nodes |= nodes << half;
            won = descend(won, picks, half, nodes);
        }
        return (won ^ toFirstPlayer) & Bits.lowest(count);
    }

    /** Takes a level's won nodes, each marked at its first leaf, to the won nodes among their {@code children}. */
    private static long descend(long won, long picks, int half, long children) {
        long wonBySecondMove = won & picks >>> half;
        return children ^ won ^ wonBySecondMove ^ wonBySecondMove << half;
    }
}
