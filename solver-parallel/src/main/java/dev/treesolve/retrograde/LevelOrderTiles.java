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
    private long leavesRead;

    LevelOrderTiles(LevelOrderTree tree, long maxNodes) {
        this.tree = tree;
        this.coding = tree.coding();
        this.maxNodes = Math.max(8, maxNodes / coding.width());
        this.fold = SiblingFold.of(tree);
        this.scratch = new HeapWords[][] {coding.zeros(0), coding.zeros(0)};
    }

    @Override
    public boolean accepts(long node) {
        long nodes = 1;
        for (long first = tree.innerIndex(node), end = first + 1; first < end && nodes <= maxNodes; ) {
            long from = tree.firstChildOf(first);
            long to = tree.firstChildOf(end);
            nodes += to - from;
            first = innerNodesThrough(from - 1);
            end = innerNodesThrough(to - 1);
        }
        return nodes <= maxNodes;
    }

    @Override
    public long colour(long node, Tally tally) {
        long top = tree.innerIndex(node);
        return coding.rankAt(colour(top, top + 1, 0, tally).planes(), 0);
    }

    @Override
    public long leavesRead() {
        return leavesRead;
    }

    /** Returns the colours of a range of inner nodes in one level. */
    private SiblingFold.Buffer colour(long first, long end, int level, Tally tally) {
        SiblingFold.Buffer output = new SiblingFold.Buffer(scratch[level & 1], first);
        if (first == end) {
            return output;
        }
        long from = tree.firstChildOf(first);
        long to = tree.firstChildOf(end);
        SiblingFold.Buffer below = colour(innerNodesThrough(from - 1), innerNodesThrough(to - 1), level + 1, tally);
        long words = coding.wordsFor(end - first);
        for (HeapWords plane : output.planes()) {
            plane.growTo(words);
            plane.set(words - 1, 0);
        }
        fold.fold(first, end, below, output);
        tally.addPlanes(coding, output.planes(), end - first);
        leavesRead += tally.addLeaves(tree, from, to);
        return output;
    }

    private long innerNodesThrough(long position) {
        return tree.hasChildren().rank(position) + (tree.hasChildren().bits().bit(position) ? 1 : 0);
    }
}
