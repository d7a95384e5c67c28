package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.KernelRace;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Player;
import java.util.stream.IntStream;

/**
 * Colours a uniform tree page by page. A page of one level comes from b pages of the level below, which are made just
 * before, so they are still in the cache. A subclass says where pages come from and where they go.
 *
 * <p>Threading: confined to one task.
 */
abstract class PageFolder {
    final UniformShape shape;
    final Coding coding;

    private final UniformTree tree;
    private final boolean woven;
    private final KernelRace race;

    // By height.
    private final long[] widths;
    private final RunFold[] folds;
    private final long[][][] scratch;

    /** Those that made the latest page of leaves. */
    Kernels kernels;

    /** @param shape that of the tree, or of the subtrees that are coloured */
    PageFolder(UniformTree tree, UniformShape shape) {
        this.shape = shape;
        this.coding = tree.coding();
        this.tree = tree;
        this.woven = isWoven(shape, coding);
        this.race = tree.newRace("colouring");
        this.widths =
                IntStream.rangeClosed(0, shape.depth()).mapToLong(shape::width).toArray();
        this.folds = new RunFold[widths.length];
        this.scratch = new long[widths.length][][];
        this.kernels = race.next();
    }

    static boolean isWoven(UniformShape shape, Coding coding) {
        return shape.branching() == 2 && coding.width() == 1 && shape.depth() >= PageWeave.MIN_DEPTH;
    }

    /** Returns a page of the level below the one being made. It must last until the page after the next is asked for. */
    abstract long[] input(int plane, int height, long page);

    /** Returns a page of the whole tree's leaves, as {@link UniformTree#leafPage} does. */
    final long[] leafPage(int plane, long page, long[] scratch) {
        kernels = race.next();
        return tree.leafPage(plane, page, scratch, kernels);
    }

    final int bitsInPage(int height, long page) {
        return (int) Math.min(Words.PAGE_BITS, widths[height] * coding.width() - page * Words.PAGE_BITS);
    }

    final long width(int height) {
        return widths[height];
    }

    /** Returns room for a page of a level. Even and odd pages take turns in two arrays. */
    final long[] scratch(int height, long page) {
        if (scratch[height] == null) {
            scratch[height] = new long[2][Words.pageLength(coding.wordsFor(widths[height]), 0)];
        }
        return scratch[height][(int) page & 1];
    }

    /** Colours one page of a level above the leaves. */
    final void fold(int plane, int height, long page, long[] output) {
        if (woven && height <= PageWeave.LEVELS) {
            weave(plane, height, page, output);
            return;
        }
        long inputWords = coding.wordsFor(widths[height - 1]);
        if (folds[height] == null) {
            folds[height] =
                    RunFold.of(coding, shape.branching(), shape.mover(height) == Player.FIRST ? 0 : -1, inputWords);
        }
        RunFold fold = folds[height];
        long end = Math.min(Words.pageCount(inputWords), (page + 1) * shape.branching());
        fold.start(output);
        for (long below = page * shape.branching(); below < end; below++) {
            fold.accept(input(plane, height - 1, below), Words.pageLength(inputWords, below), kernels);
        }
        fold.flush();
        int bits = bitsInPage(height, page);
        output[(bits - 1) >>> 6] &= Bits.lowest(bits);
    }

    private void weave(int plane, int height, long page, long[] output) {
        long[] even = input(plane, height - 1, 2 * page);
        long[] odd = input(plane, height - 1, 2 * page + 1);
        // Both inputs are made, so the room for leaves is free.
        long[] target = height == PageWeave.LEVELS ? scratch(0, 0) : output;
        if (shape.mover(height) == Player.FIRST) {
            PageWeave.or(even, odd, target, height);
        } else {
            PageWeave.and(even, odd, target, height);
        }
        if (height == PageWeave.LEVELS) {
            PageWeave.unweave(target, output);
        }
    }
}
