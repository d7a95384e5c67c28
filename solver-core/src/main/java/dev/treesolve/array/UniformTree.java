package dev.treesolve.array;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.KernelRace;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;

/**
 * A complete tree, stored or generated, whose shape is arithmetic. Besides single leaves it gives whole words and
 * pages of them, from left to right. A <em>plane</em> is one array of packed leaves: only a tree with draws has two.
 *
 * <p>A node is a {@code long}, its <em>handle</em>, from which {@link #child} computes those below:
 *
 * <pre>
 * handle:  | index in the level, from the left: 57 | the subclass's own: 1 | height: 6 |
 * </pre>
 */
public abstract class UniformTree implements Tree, Fingerprinted, Complete {
    protected static final int HEIGHT_BITS = 6;
    private static final int INDEX_SHIFT = HEIGHT_BITS + 1;

    protected final int branching;
    private final UniformShape shape;
    private final Scale scale;
    private final Coding coding;

    protected UniformTree(UniformShape shape, Scale scale, Coding coding) {
        this.branching = shape.branching();
        this.shape = shape;
        this.scale = scale;
        this.coding = coding;
    }

    public static int height(long node) {
        return (int) node & ((1 << HEIGHT_BITS) - 1);
    }

    public static long index(long node) {
        return node >>> INDEX_SHIFT;
    }

    protected static long handle(int height, long index) {
        return index << INDEX_SHIFT | height;
    }

    public final UniformShape shape() {
        return shape;
    }

    @Override
    public final UniformTree asUniform() {
        return this;
    }

    @Override
    public final int heightOf(long node) {
        return height(node);
    }

    public final Coding coding() {
        return coding;
    }

    @Override
    public final Scale scale() {
        return scale;
    }

    @Override
    public long root() {
        return handle(shape.depth(), 0);
    }

    @Override
    public final int childCount(long node) {
        return height(node) == 0 ? 0 : branching;
    }

    @Override
    public long child(long node, int move) {
        return handle(height(node) - 1, index(node) * branching + move);
    }

    @Override
    public final Player mover(long node) {
        return shape.mover(height(node));
    }

    public final TreeInfo info() {
        int children = shape.depth() == 0 ? 0 : branching;
        return new TreeInfo(
                shape.nodes(), shape.leaves(), shape.depth(), children, children, coding.bytesFor(shape.leaves()));
    }

    /** Returns how much of the heap the leaves take. */
    public long heapBytes() {
        return 0;
    }

    /** Returns the length of each plane of leaves. */
    public final long leafWords() {
        return coding.wordsFor(shape.leaves());
    }

    /** Returns how many reads of a leaf or a word surely fit in a time. Only a user's function can be slow. */
    public long readsWithin(long nanos) {
        return Long.MAX_VALUE;
    }

    /** Returns one page of one plane of leaves, as {@link Words#page} does. */
    public abstract long[] leafPage(int plane, long page, long[] scratch, Kernels kernels);

    /** Returns one thread's source of kernels for some named work on this tree. */
    public final KernelRace newRace(String work) {
        return new KernelRace(getClass(), work + " " + Math.min(branching, Long.SIZE) + " " + coding.width());
    }

    @Override
    public final long fingerprint() {
        return Fingerprinted.hash(branching, shape.depth(), shape.secondMoves(), leafFingerprint());
    }

    /** Returns a hash of whatever decides the leaves. */
    protected abstract long leafFingerprint();

    /** Makes a page from its words, and clears the bits that lie past the last leaf. */
    protected final long[] pageOf(LeafWords words, int plane, long page, long[] scratch, Kernels kernels) {
        int length = Words.pageLength(leafWords(), page);
        words.leafWords(plane, page << Words.PAGE_SHIFT, scratch, length, kernels);
        if (page == Words.pageCount(leafWords()) - 1) {
            scratch[length - 1] &= Bits.lowest((int) (shape.leaves() * coding.width()));
        }
        return scratch;
    }
}
