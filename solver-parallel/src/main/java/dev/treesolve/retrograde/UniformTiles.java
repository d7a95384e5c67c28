package dev.treesolve.retrograde;

import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;

/** The subtrees of one height in a uniform tree. Each is coloured with two pages of scratch space a level. */
final class UniformTiles extends PageFolder implements Tiles {
    private final long[] sourceScratch = new long[Words.PAGE_WORDS];

    private Tally colours;
    private long firstBit;
    private long leavesRead;

    // The last page fetched from the tree. Unless tiles start on page boundaries, each is wanted twice running.
    private long[] source = sourceScratch;
    private long sourcePage = -1;
    private int sourcePlane;

    UniformTiles(UniformTree tree, long maxLeaves) {
        super(tree, tileShape(tree.shape(), maxLeaves));
        this.colours = new Tally(tree.scale());
    }

    private static UniformShape tileShape(UniformShape whole, long maxLeaves) {
        int height = Math.max(0, Math.min(whole.depth() - 1, whole.heightWithin(maxLeaves)));
        return new UniformShape(whole.branching(), height, whole.secondMoves());
    }

    @Override
    public boolean accepts(long node) {
        return UniformTree.height(node) == shape.depth();
    }

    @Override
    public long colour(long node, Tally tally) {
        colours = tally;
        firstBit = UniformTree.index(node) * width(0) * coding.width();
        leavesRead += width(0);
        long first = input(0, shape.depth(), 0)[0];
        return coding.rank(first, coding.planes() == 1 ? first : input(1, shape.depth(), 0)[0]);
    }

    @Override
    public long leavesRead() {
        return leavesRead;
    }

    @Override
    long[] input(int plane, int height, long page) {
        long[] words = scratch(height, page);
        if (height == 0) {
            words = leaves(plane, page, words);
        } else {
            fold(plane, height, page, words);
        }
        colours.addPage(coding, plane, words, page, width(height), kernels);
        return words;
    }

    private long[] leaves(int plane, long page, long[] words) {
        long start = firstBit + page * Words.PAGE_BITS;
        int bits = bitsInPage(0, page);
        long treePage = Long.divideUnsigned(start, Words.PAGE_BITS);
        int offset = (int) start & (Words.PAGE_BITS - 1);
        if (offset == 0 && bits == Words.PAGE_BITS) {
            return leafPage(plane, treePage, words);
        }
        int fromFirst = Math.min(bits, Words.PAGE_BITS - offset);
        Bits.copy(fetch(plane, treePage), offset, words, 0, fromFirst);
        if (fromFirst < bits) {
            Bits.copy(fetch(plane, treePage + 1), 0, words, fromFirst, bits - fromFirst);
        }
        return words;
    }

    private long[] fetch(int plane, long page) {
        if (page != sourcePage || plane != sourcePlane) {
            source = leafPage(plane, page, sourceScratch);
            sourcePage = page;
            sourcePlane = plane;
        }
        return source;
    }
}
