package dev.treesolve.packed;

import dev.treesolve.bits.Bits;
import dev.treesolve.bits.Words;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/**
 * A complete tree, stored or generated, whose shape is arithmetic. Besides single leaves it gives whole words and
 * pages of them, in path order.
 *
 * <pre>
 * handle:  | index in the level, in path order: 57 | the subclass's own: 1 | height: 6 |
 * </pre>
 */
public abstract class UniformTree implements Tree {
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

    /** Returns the length of each plane of leaves. */
    public final long leafWords() {
        return coding.wordsFor(shape.leaves());
    }

    /**
     * Returns one plane of the leaves below a node, starting at bit 0. Higher bits are undefined.
     *
     * @param leaves how many there are; their codes must fit a word
     */
    public abstract long leafWord(long node, int leaves, int plane);

    /** Returns one page of one plane of leaves, as {@link Words#page} does. */
    public abstract long[] leafPage(int plane, long page, long[] scratch);

    /** Clears the bits of a freshly generated page that lie past the last leaf. */
    protected final long[] trimmed(long page, long[] words) {
        if (page == Words.pageCount(leafWords()) - 1) {
            words[Words.pageLength(leafWords(), page) - 1] &= Bits.lowest((int) (shape.leaves() * coding.width()));
        }
        return words;
    }
}
