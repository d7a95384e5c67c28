package dev.treesolve.array;

import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.PackedList;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;

/**
 * A tree as it was told to a builder, in pre-order, and its packing into the encoding that suits it. Nothing can be
 * packed sooner: positions need every level's width, and ranks need every score.
 *
 * <p>Threading: for one thread.
 */
final class Transcript {
    static final long LEAF = 0;
    static final long OPEN = 1;
    static final long CLOSE = 2;

    static final long FIRST_MOVES = 1;
    static final long SECOND_MOVES = 2;

    final PackedList events = new PackedList();
    final LevelCounts counts = new LevelCounts();

    /** By leaf: the number of its score. */
    final PackedList scores = new PackedList();

    /** By inner node: who moves, or 0 if that was not said. */
    final PackedList movers = new PackedList();

    /** By node: the code of its label among the texts, or 0 if it has none. */
    final PackedList labels = new PackedList();

    final TextPool texts = new TextPool();

    /** Packs the tree, given the rank of each score's number. */
    Tree pack(Player defaultRootMover, Scale scale, long[] ranks) {
        Coding coding = Coding.of(
                scale,
                Arrays.stream(ranks).min().orElseThrow(),
                Arrays.stream(ranks).max().orElseThrow());
        TreeInfo info = counts.info(coding);
        if (counts.isComplete() && labels.size() == 0) {
            OptionalLong secondMoves = moversByHeight(defaultRootMover);
            if (secondMoves.isPresent()) {
                UniformShape shape = new UniformShape(info.maxBranching(), (int) info.depth(), secondMoves.getAsLong());
                return new StoredUniformTree(shape, scale, coding, leafPlanes(coding, ranks));
            }
        }
        return levelOrder(defaultRootMover, coding, ranks).toTree(scale);
    }

    /** Returns the heights of a complete tree at which the second player moves, unless some level has both movers. */
    private OptionalLong moversByHeight(Player defaultRootMover) {
        int leafDepth = counts.levels() - 1;
        Player[] byDepth = new Player[leafDepth];
        long secondMoves = 0;
        long inner = 0;
        int depth = 0;
        // Where no mover was named, the leftmost path tells all.
        long end = movers.size() == 0 ? leafDepth : events.size();
        for (long event = 0; event < end; event++) {
            long kind = events.get(event);
            if (kind == CLOSE) {
                depth--;
            } else if (kind == OPEN) {
                Player mover = mover(inner++, depth == 0 ? defaultRootMover : byDepth[depth - 1].opponent());
                if (byDepth[depth] != null && byDepth[depth] != mover) {
                    return OptionalLong.empty();
                }
                secondMoves |= mover == Player.SECOND ? 1L << (leafDepth - depth) : 0;
                byDepth[depth++] = mover;
            }
        }
        return OptionalLong.of(secondMoves);
    }

    private HeapWords[] leafPlanes(Coding coding, long[] ranks) {
        HeapWords[] planes = coding.zeros(scores.size());
        for (int plane = 0; plane < planes.length; plane++) {
            for (long leaf = 0, bit = 0; leaf < scores.size(); leaf++, bit += coding.width()) {
                planes[plane].or(bit >>> 6, coding.code(ranks[(int) scores.get(leaf)], plane) << bit);
            }
        }
        return planes;
    }

    private LevelOrderColumns levelOrder(Player defaultRootMover, Coding coding, long[] ranks) {
        LevelOrderColumns columns = new LevelOrderColumns(counts, coding, Space.HEAP);
        BitSet secondByDefault = new BitSet();
        secondByDefault.set(0, defaultRootMover == Player.SECOND);
        long leaf = 0;
        long inner = 0;
        int depth = 0;
        for (long event = 0; event < events.size(); event++) {
            long kind = events.get(event);
            if (kind == CLOSE) {
                columns.endSiblings(depth--, 0);
                continue;
            }
            long code = labels.get(leaf + inner);
            String label = code == 0 ? null : texts.get(code);
            if (kind == LEAF) {
                columns.addLeaf(depth, ranks[(int) scores.get(leaf++)], label);
            } else {
                Player mover = mover(inner++, secondByDefault.get(depth) ? Player.SECOND : Player.FIRST);
                columns.addInner(depth, mover, label);
                secondByDefault.set(++depth, mover == Player.FIRST);
            }
        }
        return columns;
    }

    private Player mover(long inner, Player byDefault) {
        long named = movers.get(inner);
        if (named == 0) {
            return byDefault;
        }
        return named == FIRST_MOVES ? Player.FIRST : Player.SECOND;
    }
}
