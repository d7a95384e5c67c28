package dev.treesolve.array;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.WritableWords;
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
    private final Space space;
    private final Coding coding;
    private final WritableWords hasChildren;
    private final WritableWords lastSibling;
    private final WritableWords[] planes;
    private final Labels labels = new Labels();

    LevelOrderColumns(long nodes, Coding coding, Space space) {
        this.space = space;
        this.coding = coding;
        this.hasChildren = space.zeros(Bits.wordsFor(nodes));
        this.lastSibling = space.zeros(Bits.wordsFor(nodes));
        this.planes = new WritableWords[coding.planes()];
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = space.zeros(coding.wordsFor(nodes));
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
                IndexedBits.of(hasChildren, inner, space::zeros),
                IndexedBits.of(lastSibling, inner + 1, space::zeros),
                planes,
                labels);
    }

    private void setCode(int plane, long position, long code) {
        long bit = position * coding.width();
        planes[plane].or(bit >>> 6, code << bit);
    }

    private static void copyBits(WritableWords source, long from, WritableWords target, long to, long count) {
        for (long done = 0; done < count; done += Long.SIZE) {
            target.orBits(to + done, source.bits(from + done, (int) Math.min(Long.SIZE, count - done)));
        }
    }
}
