package dev.treesolve.array;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.WritableWords;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TreeInfo;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a {@link LevelOrderTree}, or of a piece of one, while they are filled. The levels have known widths, so nodes
 * may be added in any order that goes through each level from left to right.
 *
 * <p>Threading: for one thread at a time.
 */
final class LevelOrderColumns {
    private final LevelCounts counts;
    private final Space space;
    private final Coding coding;
    private final WritableWords hasChildren;
    private final WritableWords lastSibling;
    private final WritableWords[] planes;
    private final Labels labels = new Labels();

    /** By depth: the position of the next node. */
    private final long[] next;

    LevelOrderColumns(LevelCounts counts, Coding coding, Space space) {
        long nodes = counts.nodes();
        this.counts = counts;
        this.space = space;
        this.coding = coding;
        this.hasChildren = space.zeros(Bits.wordsFor(nodes));
        this.lastSibling = space.zeros(Bits.wordsFor(nodes));
        this.planes = new WritableWords[coding.planes()];
        Arrays.setAll(planes, plane -> space.zeros(coding.wordsFor(nodes)));
        this.next = new long[counts.levels()];
        for (int depth = 1; depth < next.length; depth++) {
            next[depth] = next[depth - 1] + counts.width(depth - 1);
        }
    }

    void addInner(int depth, Player mover, @Nullable String label) {
        long position = next[depth]++;
        hasChildren.or(position >>> 6, 1L << position);
        setCode(0, position, mover == Player.SECOND ? 1 : 0);
        setLabel(position, label);
    }

    void addLeaf(int depth, long rank, @Nullable String label) {
        long position = next[depth]++;
        for (int plane = 0; plane < planes.length; plane++) {
            setCode(plane, position, coding.code(rank, plane));
        }
        setLabel(position, label);
    }

    /** Ends a run of siblings with the latest node of a level, or with one that is so many nodes ahead of that. */
    void endSiblings(int depth, long ahead) {
        long position = next[depth] - 1 + ahead;
        lastSibling.or(position >>> 6, 1L << position);
    }

    /** Keeps room for a piece whose levels start at a depth, and returns where each of them will lie. */
    long[] reserve(LevelCounts piece, int depth) {
        long[] places = Arrays.copyOfRange(next, depth, depth + piece.levels());
        for (int level = 0; level < places.length; level++) {
            next[depth + level] += piece.width(level);
        }
        return places;
    }

    /** Copies a full piece to the places that were reserved for it. */
    void insert(LevelOrderColumns piece, long[] places) {
        int width = coding.width();
        for (int level = 0; level < places.length; level++) {
            long count = piece.counts.width(level);
            long from = piece.next[level] - count;
            long to = places[level];
            copyBits(piece.hasChildren, from, hasChildren, to, count);
            copyBits(piece.lastSibling, from, lastSibling, to, count);
            for (int plane = 0; plane < planes.length; plane++) {
                copyBits(piece.planes[plane], from * width, planes[plane], to * width, count * width);
            }
            for (long node = 0; node < count && from + node < piece.labels.end(); node++) {
                setLabel(to + node, piece.labels.get(from + node));
            }
        }
    }

    LevelOrderTree toTree(Scale scale) {
        TreeInfo info = counts.info(coding);
        long inner = info.nodes() - info.leaves();
        // The root counts as a run of siblings.
        lastSibling.or(0, 1);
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

    private void setLabel(long position, @Nullable String label) {
        if (label != null) {
            labels.set(position, label);
        }
    }

    private static void copyBits(WritableWords source, long from, WritableWords target, long to, long count) {
        for (long done = 0; done < count; done += Long.SIZE) {
            target.orBits(to + done, source.bits(from + done, (int) Math.min(Long.SIZE, count - done)));
        }
    }
}
