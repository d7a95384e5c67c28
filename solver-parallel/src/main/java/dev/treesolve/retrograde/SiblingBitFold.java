package dev.treesolve.retrograde;

import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.bits.BitGather;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import java.util.Arrays;

/**
 * Folds 64 children at a time: spread the inner children's colours among the leaves', add so that each run of siblings
 * carries into its last bit, and gather those bits.
 */
final class SiblingBitFold extends SiblingFold {
    // One bit for each parent in a batch.
    private final long[] maxima = new long[maxBatch / Long.SIZE + 2];
    private final long[] minima = new long[maxima.length];
    private final long[] movers = new long[maxima.length];

    SiblingBitFold(LevelOrderTree tree) {
        super(tree, 1 << 15);
    }

    @Override
    void foldBatch(long first, int count, Buffer children, Buffer output) {
        int secondMoves = gatherMovers(first, count);
        long from = tree.firstChildOf(first);
        long to = tree.firstChildOf(first + count);
        for (int plane = 0; plane < coding.planes(); plane++) {
            if (secondMoves < count) {
                foldRuns(plane, from, to, 0, children, maxima);
            }
            if (secondMoves > 0) {
                foldRuns(plane, from, to, -1, children, minima);
            }
            for (int done = 0; done < count; done += Long.SIZE) {
                int word = done >>> 6;
                long colours = (maxima[word] & ~movers[word]) | (~minima[word] & movers[word]);
                output.planes()[plane].setBits(
                        first - output.base() + done, Math.min(Long.SIZE, count - done), colours);
            }
        }
    }

    /** Sets a bit of {@link #movers} for each of the nodes where the second player moves, and counts them. */
    private int gatherMovers(long first, int count) {
        long from = tree.hasChildren().select(first);
        long to = tree.hasChildren().select(first + count - 1) + 1;
        Words codes = tree.plane(0);
        int secondMoves = 0;
        for (long word = from >>> 6; word << 6 < to; word++) {
            secondMoves += Long.bitCount(codes.get(word) & hasChildren.get(word) & Bits.within(word, from, to));
        }
        if (secondMoves == 0 || secondMoves == count) {
            Arrays.fill(movers, 0, (count + 63) >>> 6, secondMoves == 0 ? 0 : -1L);
            return secondMoves;
        }
        int gathered = 0;
        for (long word = from >>> 6; word << 6 < to; word++) {
            long inner = hasChildren.get(word) & Bits.within(word, from, to);
            gathered = Bits.append(movers, gathered, BitGather.compress(codes.get(word), inner), Long.bitCount(inner));
        }
        return secondMoves;
    }

    /** Writes the OR of each run of siblings. With {@code side} all ones, it is the OR of their complements. */
    private void foldRuns(int plane, long from, long to, long side, Buffer children, long[] results) {
        Words leaves = tree.plane(plane);
        Words innerColours = children.planes()[plane];
        long nextInner = tree.hasChildren().rank(from) - children.base();
        long carry = 0;
        int gathered = 0;
        for (long word = from >>> 6; word << 6 < to; word++) {
            long wanted = Bits.within(word, from, to);
            long inner = hasChildren.get(word) & wanted;
            long ends = lastSibling.get(word) & wanted;
            long colours = leaves.get(word) & ~inner;
            if (inner != 0) {
                int innerCount = Long.bitCount(inner);
                colours |= BitGather.expand(innerColours.bits(nextInner, innerCount), inner);
                nextInner += innerCount;
            }
            long good = (colours ^ side) & wanted;
            long sum = (good & ~ends) + ~ends + carry;
            carry = (~ends & (good | ~sum)) >>> 63;
            gathered = Bits.append(results, gathered, BitGather.compress(sum | good, ends), Long.bitCount(ends));
        }
    }
}
