package dev.treesolve.packed;

import dev.treesolve.bits.Bits;
import dev.treesolve.bits.HeapWords;
import dev.treesolve.bits.IndexedBits;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TreeInfo;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a {@link LevelOrderTree} while they are filled. Each node is written once, in any order.
 *
 * <p>Threading: for one thread at a time.
 */
final class LevelOrderColumns {
    private final Coding coding;
    private final HeapWords hasChildren;
    private final HeapWords lastSibling;
    private final HeapWords[] planes;
    private final Labels labels = new Labels();

    LevelOrderColumns(long nodes, Coding coding) {
        this.coding = coding;
        this.hasChildren = HeapWords.zeros(Bits.wordsFor(nodes));
        this.lastSibling = HeapWords.zeros(Bits.wordsFor(nodes));
        this.planes = new HeapWords[coding.planes()];
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = HeapWords.zeros(coding.wordsFor(nodes));
        }
    }

    void setInner(long position, Player mover) {
        hasChildren.or(position >>> 6, 1L << position);
        setCode(0, position, mover == Player.SECOND ? 1 : 0);
    }

    void setLeaf(long position, long rank) {
        for (int plane = 0; plane < planes.length; plane++) {
            setCode(plane, position, coding.code(rank, plane));
        }
    }

    void setLastSibling(long position) {
        lastSibling.or(position >>> 6, 1L << position);
    }

    void setLabel(long position, @Nullable String label) {
        if (label != null) {
            labels.set(position, label);
        }
    }

    /** Writes {@code count} consecutive nodes of {@code source} here. */
    void copy(LevelOrderColumns source, long from, long to, long count) {
        copyBits(source.hasChildren, from, hasChildren, to, count);
        copyBits(source.lastSibling, from, lastSibling, to, count);
        int width = coding.width();
        for (int plane = 0; plane < planes.length; plane++) {
            copyBits(source.planes[plane], from * width, planes[plane], to * width, count * width);
        }
        for (long node = 0; node < count && from + node < source.labels.end(); node++) {
            setLabel(to + node, source.labels.get(from + node));
        }
    }

    LevelOrderTree toTree(TreeInfo info, Scale scale) {
        long inner = info.nodes() - info.leaves();
        return new LevelOrderTree(
                info,
                scale,
                coding,
                IndexedBits.of(hasChildren, inner),
                IndexedBits.of(lastSibling, inner + 1),
                planes,
                labels);
    }

    private void setCode(int plane, long position, long code) {
        long bit = position * coding.width();
        planes[plane].or(bit >>> 6, code << bit);
    }

    private static void copyBits(HeapWords source, long from, HeapWords target, long to, long count) {
        for (long done = 0; done < count; done += Long.SIZE) {
            target.orBits(to + done, source.bits(from + done, (int) Math.min(Long.SIZE, count - done)));
        }
    }
}
