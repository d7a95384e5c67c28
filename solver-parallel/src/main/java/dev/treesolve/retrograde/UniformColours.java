package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Space;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The colours of a uniform tree, level by level, in path order except where {@link PageWeave} applies. In a narrow tree the
 * level above the leaves is half or more of all inner nodes, and writing it would take a third of the time. So it is
 * coloured but not kept, and such a node is looked up by its few leaves.
 */
final class UniformColours implements Colours {
    private static final int TILES_PER_THREAD = 16;
    private static final int WIDEST_NARROW_TREE = 5;

    private final UniformTree tree;
    private final UniformShape shape;
    private final Coding coding;
    private final boolean woven;

    private final int lowestKept;

    /** By height, then plane. The levels below {@link #lowestKept} stay empty. */
    private final HeapWords[][] levels;

    UniformColours(UniformTree tree) {
        this.tree = tree;
        this.shape = tree.shape();
        this.coding = tree.coding();
        this.woven = PageFolder.isWoven(shape, coding);
        this.lowestKept = shape.branching() <= WIDEST_NARROW_TREE && shape.depth() > 1 ? 2 : 1;
        long keptNodes = shape.nodes() - shape.leaves() - (lowestKept == 1 ? 0 : shape.width(1));
        double innerBytes = (double) keptNodes * coding.width() * coding.planes() / Byte.SIZE;
        Space.HEAP.require(innerBytes + (double) tree.heapBytes(), "colouring this tree");
        this.levels = new HeapWords[shape.depth() + 1][coding.planes()];
        for (int height = 0; height <= shape.depth(); height++) {
            for (int plane = 0; plane < coding.planes(); plane++) {
                levels[height][plane] =
                        HeapWords.unallocated(height < lowestKept ? 0 : coding.wordsFor(shape.width(height)));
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
        if (height < lowestKept) {
            LongStream leaves =
                    IntStream.range(0, shape.branching()).mapToLong(move -> tree.rank(tree.child(node, move)));
            return (tree.mover(node) == Player.FIRST ? leaves.max() : leaves.min()).orElseThrow();
        }
        long index = UniformTree.index(node);
        return coding.rankAt(
                levels[height], woven && height < PageWeave.LEVELS ? PageWeave.position(height, index) : index);
    }

    @Override
    public Tally count() {
        Tally tally = new Tally(tree.scale());
        for (int height = 0; height <= shape.depth(); height++) {
            Task reader = new Task(height < lowestKept ? 0 : height, height, Workers.CALLER);
            for (int plane = 0; plane < coding.planes(); plane++) {
                for (long page = 0, pages = pages(height); page < pages; page++) {
                    long[] words = reader.input(plane, height, page);
                    tally.addPage(coding, plane, words, page, shape.width(height), reader.kernels);
                }
            }
        }
        return tally;
    }

    /** A tile is a page and all below it, down to the last stored level. Takes the tallest that leave enough of them. */
    private int nextTileHeight(int from, int threads) {
        int height = Math.max(from + 1, lowestKept);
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

    private final class Task extends PageFolder {
        private final int from;
        private final int to;
        private final Workers workers;

        Task(int from, int to, Workers workers) {
            super(tree, tree.shape());
            this.from = from;
            this.to = to;
            this.workers = workers;
        }

        void colourTile(long page) {
            for (int plane = 0; plane < coding.planes(); plane++) {
                input(plane, to, page);
            }
        }

        @Override
        long[] input(int plane, int height, long page) {
            if (height == 0) {
                workers.advance(1);
                return leafPage(plane, page, scratch(0, page));
            }
            long[] words = height < lowestKept ? scratch(height, page) : levels[height][plane].writablePage(page);
            if (height > from) {
                fold(plane, height, page, words);
            } else {
                // Lets the job stop, or give way to another.
                workers.advance(0);
            }
            return words;
        }
    }
}
