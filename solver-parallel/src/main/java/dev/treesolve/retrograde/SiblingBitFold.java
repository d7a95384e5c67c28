package dev.treesolve.retrograde;

import dev.treesolve.bits.BitGather;
import dev.treesolve.bits.Bits;
import dev.treesolve.bits.HeapWords;
import dev.treesolve.bits.Words;
import dev.treesolve.packed.Coding;
import dev.treesolve.packed.LevelOrderTree;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/**
 * Colours a range of a level-order tree's inner nodes, whose children are one unbroken range too. Without scores it
 * takes 64 children at a time: spread the inner children's colours among the leaves', add so that each run of siblings
 * carries into its last bit, and gather those bits.
 *
 * <p>Threading: confined to one task.
 */
final class SiblingFold {
    /** Colours of consecutive inner nodes, a plane each. Entry 0 is inner node {@code base}. */
    static final class Buffer {
        final HeapWords[] planes;
        final long base;

        Buffer(HeapWords[] planes, long base) {
            this.planes = planes;
            this.base = base;
        }
    }

    private static final int MAX_BATCH = 1 << 15;

    private final LevelOrderTree tree;
    private final Coding coding;
    private final Words hasChildren;
    private final Words lastSibling;

    private final long[] maxima = new long[MAX_BATCH / Long.SIZE + 2];
    private final long[] minima = new long[maxima.length];
    private final long[] movers = new long[maxima.length];

    SiblingFold(LevelOrderTree tree) {
        this.tree = tree;
        this.coding = tree.coding();
        this.hasChildren = tree.hasChildren().bits();
        this.lastSibling = tree.lastSibling().bits();
    }

    /** Colours inner nodes {@code first} to {@code end - 1}, from the colours of their inner children. */
    void fold(long first, long end, Buffer children, Buffer output) {
        for (long start = first; start < end; start += MAX_BATCH) {
            int count = (int) Math.min(MAX_BATCH, end - start);
            if (coding.width() > 1) {
                foldScores(start, count, children, output);
            } else {
                foldBits(start, count, children, output);
            }
        }
    }

    /** Counts the leaves among the nodes from position {@code from} to {@code to - 1}. */
    void countLeaves(long from, long to, Tally tally) {
        for (long word = from >>> 6; word << 6 < to; word++) {
            long leaves = ~hasChildren.get(word) & Bits.within(word, from, to);
            if (coding.kind() == Scale.Kind.SCORE) {
                for (; leaves != 0; leaves &= leaves - 1) {
                    long position = (word << 6) + Long.numberOfTrailingZeros(leaves);
                    tally.add(coding.base() + coding.codeAt(tree.plane(0), position));
                }
                continue;
            }
            for (int plane = 0; plane < coding.planes(); plane++) {
                tally.addBits(
                        coding,
                        plane,
                        Long.bitCount(leaves),
                        Long.bitCount(tree.plane(plane).get(word) & leaves));
            }
        }
    }

    private void foldBits(long first, int count, Buffer children, Buffer output) {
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
                output.planes[plane].setBits(first - output.base + done, Math.min(Long.SIZE, count - done), colours);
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
        Words innerColours = children.planes[plane];
        long nextInner = tree.hasChildren().rank(from) - children.base;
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

    private void foldScores(long first, int count, Buffer children, Buffer output) {
        Words codes = tree.plane(0);
        int width = coding.width();
        long mask = Bits.lowest(width);
        long parent = tree.hasChildren().select(first);
        long position = tree.firstChildOf(first);
        long nextInner = tree.hasChildren().rank(position) - children.base;
        for (int done = 0; done < count; done++) {
            long side = -(coding.codeAt(codes, parent) & 1) & mask;
            long best = 0;
            for (long last = tree.lastSibling().nextOne(position); position <= last; position++) {
                long code = hasChildren.bit(position)
                        ? coding.codeAt(children.planes[0], nextInner++)
                        : coding.codeAt(codes, position);
                best = Bits.unsignedMax(best, code ^ side);
            }
            output.planes[0].setBits((first - output.base + done) * width, width, best ^ side);
            if (done + 1 < count) {
                parent = tree.hasChildren().nextOne(parent + 1);
            }
        }
    }
}
