package dev.treesolve.array;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import org.jspecify.annotations.Nullable;

/**
 * A stored tree of any shape. Nodes are numbered level by level, and each has two bits of shape, and a value that
 * {@link Coding} packs. An inner node has no value yet, so its place holds its mover: 1 for the second player.
 *
 * <pre>
 *       a          position       0 1 2 3 4 5
 *     / | \        node           a b c d e f
 *    b  c  d       hasChildren    1 0 1 0 0 0
 *      / \         lastSibling    1 0 0 1 0 1
 *     e   f
 * </pre>
 *
 * The root counts as a run of siblings, so the children of inner node i (from 0) start just after the one numbered i
 * in {@code lastSibling}. A node's handle keeps that start. So a visit costs one <em>rank</em>, which counts the ones before
 * a position, and one <em>select</em>, which finds the n-th one:
 *
 * <pre>
 * leaf:    | own position: 62            | 0     | 0 |
 * inner:   | first child's position: 62  | mover | 1 |
 * </pre>
 */
public final class LevelOrderTree implements Tree, Fingerprinted {
    private static final int POSITION_SHIFT = 2;
    private static final long INNER = 1;
    private static final long SECOND_MOVES = 2;

    private final TreeInfo info;
    private final Scale scale;
    private final Coding coding;
    private final IndexedBits hasChildren;
    private final IndexedBits lastSibling;
    private final Words[] planes;
    private final Labels labels;

    public LevelOrderTree(
            TreeInfo info,
            Scale scale,
            Coding coding,
            IndexedBits hasChildren,
            IndexedBits lastSibling,
            Words[] planes,
            Labels labels) {
        this.info = info;
        this.scale = scale;
        this.coding = coding;
        this.hasChildren = hasChildren;
        this.lastSibling = lastSibling;
        this.planes = planes.clone();
        this.labels = labels;
        labels.finish();
    }

    /** Returns what a tree takes in this encoding, indexes included. */
    public static long bytesFor(long nodes, long innerNodes, Coding coding) {
        long words = Bits.wordsFor(nodes);
        long indexed = words + IndexedBits.ranksLength(words) + IndexedBits.samplesLength(innerNodes);
        return 2 * indexed * Long.BYTES + coding.bytesFor(nodes);
    }

    @Override
    public long root() {
        return nodeAt(0);
    }

    @Override
    public int childCount(long node) {
        if ((node & INNER) == 0) {
            return 0;
        }
        long first = node >>> POSITION_SHIFT;
        return (int) (lastSibling.nextOne(first) - first) + 1;
    }

    @Override
    public long child(long node, int move) {
        return nodeAt((node >>> POSITION_SHIFT) + move);
    }

    @Override
    public Player mover(long node) {
        return (node & SECOND_MOVES) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        return coding.rankAt(planes, leaf >>> POSITION_SHIFT);
    }

    @Override
    public Scale scale() {
        return scale;
    }

    @Override
    public @Nullable String label(long node) {
        if (labels.isEmpty()) {
            return null;
        }
        return labels.get((node & INNER) == 0 ? node >>> POSITION_SHIFT : hasChildren.select(innerIndex(node)));
    }

    @Override
    public long fingerprint() {
        long shape = Fingerprinted.hash(
                hasChildren.bits().digest(), lastSibling.bits().digest());
        return Fingerprinted.hash(
                shape, coding.width(), coding.base(), planes[0].digest(), planes[planes.length - 1].digest());
    }

    /** Returns a bit for each of a node's moves, of at most 64, that is set if the move leads to an inner node. */
    public long innerMoves(long node, int count) {
        return hasChildren.bits().bits(node >>> POSITION_SHIFT, count);
    }

    /** Returns an inner node's number among the inner nodes. */
    public long innerIndex(long node) {
        return parentOf(node >>> POSITION_SHIFT);
    }

    /** Returns the inner index of the parent of the node at a position, or -1 for the root. */
    public long parentOf(long position) {
        return lastSibling.rank(position) - 1;
    }

    /** Returns where an inner node's children start. Just past the last inner node, that is the end of the tree. */
    public long firstChildOf(long innerIndex) {
        return lastSibling.select(innerIndex) + 1;
    }

    public TreeInfo info() {
        return info;
    }

    public long heapBytes() {
        return planes[0] instanceof HeapWords ? info.storedBytes() : 0;
    }

    public Coding coding() {
        return coding;
    }

    public IndexedBits hasChildren() {
        return hasChildren;
    }

    public IndexedBits lastSibling() {
        return lastSibling;
    }

    public Words plane(int plane) {
        return planes[plane];
    }

    public Labels labels() {
        return labels;
    }

    /** Returns the position of an inner node's first child. */
    public static long firstChildPosition(long node) {
        return node >>> POSITION_SHIFT;
    }

    /** Returns who moves at a position, or null at a leaf. */
    public @Nullable Player moverAt(long position) {
        return hasChildren.bits().bit(position) ? mover(moverBit(position)) : null;
    }

    public long nodeAt(long position) {
        if (!hasChildren.bits().bit(position)) {
            return position << POSITION_SHIFT;
        }
        return firstChildOf(hasChildren.rank(position)) << POSITION_SHIFT | moverBit(position) | INNER;
    }

    private long moverBit(long position) {
        return (coding.codeAt(planes[0], position) & 1) * SECOND_MOVES;
    }
}
