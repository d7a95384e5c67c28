package dev.treesolve.generate;

import dev.treesolve.array.LeafBlocks;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;

/**
 * A hard tree with two moves a turn. An inner node is numbered by the first leaf below its second child, and its pick
 * is the stream's bit of that number. The 63 nodes above a word of leaves thus share one draw, already in place.
 */
final class BinaryHardTree extends HardTree implements LeafBlocks.Binary {

    private static final long EVERY_BYTE = 0x0101010101010101L;

    BinaryHardTree(UniformShape shape, boolean firstWins, long key, boolean alwaysLast) {
        super(shape, firstWins, key, alwaysLast);
    }

    @Override
    int winningMove(int height, long index) {
        long number = (2 * index + 1) << (height - 1);
        return (int) (draw(number >>> 6) >>> number) & 1;
    }

    @Override
    public long leafBits(long node, int skip, int count) {
        long picks = draw(index(node));
        long won = moverWins(node);
        if (count == Long.SIZE) {
            return lowerHalf(upperHalf(won, picks), picks) ^ toFirstPlayer;
        }
        long nodes = 1;
        for (int half = count / 2; half > 0; half /= 2) {
            nodes |= nodes << half;
            won = descend(won, picks, half, nodes);
        }
        return (won ^ toFirstPlayer) & Bits.lowest(count);
    }

    /** The picks of the six upper levels are one bit in each byte, so those of all eight words are woven into one. */
    @Override
    public void eightWords(long node, long[] words) {
        long first = 8 * index(node);
        long picks = 0;
        for (int place = 0; place < 8; place++) {
            words[place] = draw(first + place);
            picks |= (words[place] & EVERY_BYTE) << place;
        }
        long won = descend(descend(descend(moverWins(node), picks, 4, 0x11), picks, 2, 0x55), picks, 1, 0xFF);
        won = descend(descend(won, picks, 32, 0x000000FF000000FFL), picks, 16, 0x00FF00FF00FF00FFL);
        won = descend(won, picks, 8, -1L);
        for (int place = 0; place < 8; place++) {
            words[place] = lowerHalf(won >>> place & EVERY_BYTE, words[place]) ^ toFirstPlayer;
        }
    }

    @Override
    public long[] leafPage(int plane, long page, long[] words, long[] picks) {
        int count = Words.pageLength(leafWords(), page);
        long top = root();
        if (count == 1) {
            words[0] = leafBits(top, 0, blockLeaves());
            return words;
        }
        for (int above = height(top) - blockHeight() - Words.PAGE_SHIFT; above > 0; above--) {
            top = child(top, (int) (page >>> (above - 1)) & 1);
        }
        draw(page << Words.PAGE_SHIFT, picks, count);
        words[0] = moverWins(top);
        for (int half = count / 2; half > 0; half /= 2) {
            descendAcrossWords(words, picks, half, count);
        }
        descendUpperHalves(words, picks, count);
        descendLowerHalves(words, picks, count, toFirstPlayer);
        return words;
    }

    private static void descendAcrossWords(long[] won, long[] picks, int half, int count) {
        for (int first = 0; first < count; first += 2 * half) {
            long wonBySecondMove = won[first] & picks[first + half];
            won[first] ^= 1 ^ wonBySecondMove;
            won[first + half] = 1 ^ wonBySecondMove;
        }
    }

    // Two loops, since one would be too large to be vectorised.
    private static void descendUpperHalves(long[] won, long[] picks, int count) {
        for (int word = 0; word < count; word++) {
            won[word] = upperHalf(won[word], picks[word]);
        }
    }

    private static void descendLowerHalves(long[] won, long[] picks, int count, long toFirstPlayer) {
        for (int word = 0; word < count; word++) {
            won[word] = lowerHalf(won[word], picks[word]) ^ toFirstPlayer;
        }
    }

    private static long upperHalf(long top, long picks) {
        long won = descend(top, picks, 32, 0x0000000100000001L);
        won = descend(won, picks, 16, 0x0001000100010001L);
        return descend(won, picks, 8, 0x0101010101010101L);
    }

    private static long lowerHalf(long eighths, long picks) {
        long won = descend(eighths, picks, 4, 0x1111111111111111L);
        won = descend(won, picks, 2, 0x5555555555555555L);
        return descend(won, picks, 1, -1L);
    }

    /** Takes a level's won nodes, each marked at its first leaf, to the won nodes among their {@code children}. */
    private static long descend(long won, long picks, int half, long children) {
        long wonBySecondMove = won & picks >>> half;
        return children ^ won ^ wonBySecondMove ^ wonBySecondMove << half;
    }
}
