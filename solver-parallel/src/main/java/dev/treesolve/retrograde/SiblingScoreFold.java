package dev.treesolve.retrograde;

import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;

/** Folds scores. Runs of siblings end at random, so their ends are handled by arithmetic and not by branches. */
final class SiblingScoreFold extends SiblingFold {
    private final Words codes;
    private final long mask;

    /** The codes of the 64 children at hand. */
    private final long[] batch = new long[Long.SIZE];

    // By parent: the mask that complements its children's codes if it minimises, and the highest of those so far.
    private final long[] sides;
    private final long[] maxima;

    SiblingScoreFold(LevelOrderTree tree) {
        super(tree, 1 << 10);
        this.codes = tree.plane(0);
        this.mask = Bits.lowest(coding.width());
        this.sides = new long[maxBatch];
        this.maxima = new long[maxBatch];
    }

    @Override
    void foldBatch(long first, int count, Buffer children, Buffer output) {
        gatherSides(first, count);
        long from = tree.firstChildOf(first);
        long to = tree.firstChildOf(first + count);
        long nextInner = tree.hasChildren().rank(from) - children.base();
        int parent = 0;
        long best = 0;
        for (long word = from >>> 6; word << 6 < to; word++) {
            int start = (int) Math.max(0, from - (word << 6));
            int end = (int) Math.min(Long.SIZE, to - (word << 6));
            unpack(word, start, end);
            for (long inner = hasChildren.get(word) & Bits.within(word, from, to); inner != 0; inner &= inner - 1) {
                batch[Long.numberOfTrailingZeros(inner)] = coding.codeAt(children.planes()[0], nextInner++);
            }
            long ends = lastSibling.get(word);
            for (int child = start; child < end; child++) {
                best = Bits.maxCode(best, batch[child] ^ sides[parent], coding.width());
                maxima[parent] = best;
                long isLast = ends >>> child & 1;
                parent += (int) isLast;
                best &= isLast - 1;
            }
        }
        store(first, count, output);
    }

    private void gatherSides(long first, int count) {
        long from = tree.hasChildren().select(first);
        int parent = 0;
        for (long word = from >>> 6; parent < count; word++) {
            long inner = hasChildren.get(word) & (word == from >>> 6 ? -1L << from : -1L);
            for (; inner != 0 && parent < count; inner &= inner - 1) {
                sides[parent++] = -(coding.codeAt(codes, (word << 6) + Long.numberOfTrailingZeros(inner)) & 1) & mask;
            }
        }
    }

    private void unpack(long word, int start, int end) {
        int width = coding.width();
        long packed = codes.get(word * width + ((start * width) >>> 6));
        for (int child = start, bit = start * width; child < end; child++, bit += width) {
            if ((bit & 63) == 0) {
                packed = codes.get(word * width + (bit >>> 6));
            }
            batch[child] = packed >>> bit & mask;
        }
    }

    private void store(long first, int count, Buffer output) {
        int width = coding.width();
        for (int parent = 0; parent < count; ) {
            long position = (first - output.base() + parent) * width;
            long packed = 0;
            int bits = 0;
            for (; bits < Long.SIZE && parent < count; bits += width, parent++) {
                packed |= (maxima[parent] ^ sides[parent]) << bits;
            }
            output.planes()[0].setBits(position, bits, packed);
        }
    }
}
