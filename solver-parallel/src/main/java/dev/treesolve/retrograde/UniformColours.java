package dev.treesolve.retrograde;

import dev.treesolve.bits.HeapWords;
import dev.treesolve.bits.Words;
import dev.treesolve.packed.Coding;
import dev.treesolve.packed.Space;
import dev.treesolve.packed.UniformShape;
import dev.treesolve.packed.UniformTree;
import dev.treesolve.packed.Workers;
import dev.treesolve.tree.Tree;

/** The colours of a uniform tree, level by level, in path order except where {@link PageWeave} applies. */
final class UniformColours implements Colours {
    private static final int TILES_PER_THREAD = 16;

    private final UniformTree tree;
    private final UniformShape shape;
    private final Coding coding;
    private final boolean woven;

    /** By height, then plane. Height 0 stays empty: the leaves are the tree's. */
    private final HeapWords[][] levels;

    UniformColours(UniformTree tree) {
        this.tree = tree;
        this.shape = tree.shape();
        this.coding = tree.coding();
        this.woven = PageFolder.isWoven(shape, coding);
        double innerBytes = (double) (shape.nodes() - shape.leaves()) * coding.width() * coding.planes() / Byte.SIZE;
        Space.HEAP.require(innerBytes + (double) tree.heapBytes(), "colouring this tree");
        this.levels = new HeapWords[shape.depth() + 1][coding.planes()];
        for (int height = 0; height <= shape.depth(); height++) {
            for (int plane = 0; plane < coding.planes(); plane++) {
                levels[height][plane] = HeapWords.unallocated(height == 0 ? 0 : coding.wordsFor(shape.width(height)));
            }
        }
    }

    @Override
    public Tree tree() {
        return tree;
    }

    @Override
    public void compute(Workers workers) {
        workers.begin("colouring", (double) pages(0) * coding.planes());
        for (int done = 0; done < shape.depth(); ) {
            int from = done;
            int to = nextTileHeight(from, workers.threads());
            workers.forEach(pages(to), () -> new Task(from, to, workers)::colourTile);
            done = to;
        }
    }

    @Override
    public long rank(long node) {
        int height = UniformTree.height(node);
        if (height == 0) {
            return tree.rank(node);
        }
        long index = UniformTree.index(node);
        return coding.rankAt(
                levels[height], woven && height < PageWeave.LEVELS ? PageWeave.position(height, index) : index);
    }

    @Override
    public Tally count() {
        Tally tally = new Tally(tree.scale());
        long[] scratch = new long[Words.PAGE_WORDS];
        long[] spare = new long[Words.PAGE_WORDS];
        for (int height = 0; height <= shape.depth(); height++) {
            for (int plane = 0; plane < coding.planes(); plane++) {
                for (long page = 0, pages = pages(height); page < pages; page++) {
                    tally.addPage(
                            coding, plane, stored(plane, height, page, scratch, spare), page, shape.width(height));
                }
            }
        }
        return tally;
    }

    /** A tile is a page and all below it, down to the last stored level. Takes the tallest that leave enough of them. */
    private int nextTileHeight(int from, int threads) {
        int height = from + 1;
        if (pages(height) <= 2) {
            return shape.depth();
        }
        while (pages(height + 1) >= (long) TILES_PER_THREAD * threads) {
            height++;
        }
        return height;
    }

    private long pages(int height) {
        return Words.pageCount(coding.wordsFor(shape.width(height)));
    }

    private long[] stored(int plane, int height, long page, long[] scratch, long[] spare) {
        return height == 0 ? tree.leafPage(plane, page, scratch, spare) : levels[height][plane].page(page, scratch);
    }

    private final class Task extends PageFolder {
        private final int from;
        private final int to;
        private final Workers workers;
        private final long[] spare = new long[Words.pageLength(tree.leafWords(), 0)];
        private final long[][] scratch = new long[2][Words.pageLength(tree.leafWords(), 0)];

        Task(int from, int to, Workers workers) {
            super(tree.shape(), tree.coding());
            this.from = from;
            this.to = to;
            this.workers = workers;
        }

        void colourTile(long page) {
            for (int plane = 0; plane < coding.planes(); plane++) {
                fold(plane, to, page, levels[to][plane].writablePage(page));
            }
        }

        @Override
        long[] input(int plane, int height, long page) {
            if (height > from) {
                long[] output = levels[height][plane].writablePage(page);
                fold(plane, height, page, output);
                return output;
            }
            workers.advance(height == 0 ? 1 : 0);
            return stored(plane, height, page, scratch[(int) page & 1], spare);
        }
    }
}
