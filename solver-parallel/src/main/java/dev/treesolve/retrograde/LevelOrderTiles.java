package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.bits.HeapWords;

/** The small subtrees of a level-order tree. A subtree is one range in each level, and two levels are kept at a time. */
final class LevelOrderTiles implements Tiles {
    /** Measuring a subtree takes time for each of its levels, which would be quadratic on a long chain. */
    static final int MAX_DEPTH = 256;

    private final LevelOrderTree tree;
    private final Coding coding;
    private final long maxNodes;
    private final SiblingFold fold;
    private final HeapWords[][] scratch;

    // The range of inner nodes in each level of the tile that was last accepted.
    private final long[] firsts = new long[MAX_DEPTH + 1];
    private final long[] ends = new long[MAX_DEPTH + 1];
    private int levels;

    private long leavesRead;

    LevelOrderTiles(LevelOrderTree tree, long maxNodes) {
        this.tree = tree;
        this.coding = tree.coding();
        this.maxNodes = Math.max(8, maxNodes / coding.width());
        this.fold = SiblingFold.of(tree);
        this.scratch = new HeapWords[2][coding.planes()];
        for (HeapWords[] planes : scratch) {
            for (int plane = 0; plane < planes.length; plane++) {
                planes[plane] = HeapWords.zeros(0);
            }
        }
    }

    @Override
    public boolean accepts(long node) {
        long first = tree.innerIndex(node);
        long end = first + 1;
        long nodes = 1;
        for (levels = 0; first < end && nodes <= maxNodes; levels++) {
            firsts[levels] = first;
            ends[levels] = end;
            long from = tree.firstChildOf(first);
            long to = tree.firstChildOf(end);
            nodes += to - from;
            first = tree.hasChildren().rank(from);
            end = tree.hasChildren().rank(to - 1) + (tree.hasChildren().bits().bit(to - 1) ? 1 : 0);
        }
        return nodes <= maxNodes;
    }

    @Override
    public long colour(long node, Tally colours) {
        SiblingFold.Buffer below = new SiblingFold.Buffer(scratch[levels & 1], 0);
        for (int level = levels - 1; level >= 0; level--) {
            long count = ends[level] - firsts[level];
            SiblingFold.Buffer output = new SiblingFold.Buffer(scratch[level & 1], firsts[level]);
            long words = coding.wordsFor(count);
            for (HeapWords plane : output.planes) {
                plane.growTo(words);
                plane.set(words - 1, 0);
            }
            fold.fold(firsts[level], ends[level], below, output);
            colours.addPlanes(coding, output.planes, count);
            long from = tree.firstChildOf(firsts[level]);
            long to = tree.firstChildOf(ends[level]);
            fold.countLeaves(from, to, colours);
            leavesRead += to - from - (level + 1 < levels ? ends[level + 1] - firsts[level + 1] : 0);
            below = output;
        }
        return coding.rankAt(below.planes, 0);
    }

    @Override
    public long leavesRead() {
        return leavesRead;
    }
}
