package dev.treesolve.retrograde;

import dev.treesolve.array.Coding;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.Space;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Tree;

/** The colours of a level-order tree's inner nodes, in their own order. */
final class LevelOrderColours implements Colours {
    private final LevelOrderTree tree;
    private final Coding coding;
    private final long innerNodes;
    private final SiblingFold.Buffer colours;

    /** Inner nodes in a tile. A multiple of 64, so that no two tiles share a word. */
    private final int tileSize;

    LevelOrderColours(LevelOrderTree tree, long grainNanos) {
        this.tree = tree;
        this.coding = tree.coding();
        this.innerNodes = tree.info().nodes() - tree.info().leaves();
        this.tileSize = grainNanos == 0 ? Long.SIZE : Words.PAGE_BITS;
        Space.HEAP.require((double) coding.bytesFor(innerNodes) + tree.heapBytes(), "colouring this tree");
        this.colours = new SiblingFold.Buffer(coding.zeros(innerNodes), 0);
    }

    @Override
    public Tree tree() {
        return tree;
    }

    @Override
    public void compute(Workers workers) {
        workers.begin("colouring", (double) innerNodes);
        SiblingFold narrowWaves = SiblingFold.of(tree);
        // A wave is every uncoloured node after the parent of the last one, so none of it is another's child.
        for (long end = innerNodes; end > 0; ) {
            long first = tree.parentOf(tree.hasChildren().select(end - 1)) + 1;
            if (end - first <= tileSize) {
                narrowWaves.fold(first, end, colours, colours);
                workers.advance(end - first);
            } else {
                colourWave(first, end, workers);
            }
            end = first;
        }
    }

    @Override
    public long rank(long node) {
        return tree.childCount(node) == 0 ? tree.rank(node) : coding.rankAt(colours.planes(), tree.innerIndex(node));
    }

    @Override
    public Tally count() {
        Tally tally = new Tally(tree.scale());
        tally.addLeaves(tree, 0, tree.info().nodes());
        tally.addPlanes(coding, colours.planes(), innerNodes);
        return tally;
    }

    private void colourWave(long first, long end, Workers workers) {
        long firstTile = first / tileSize;
        workers.forEach(Bits.ceilDiv(end, tileSize) - firstTile, () -> {
            SiblingFold fold = SiblingFold.of(tree);
            return tile -> {
                long from = Math.max(first, (firstTile + tile) * tileSize);
                long to = Math.min(end, (firstTile + tile + 1) * tileSize);
                fold.fold(from, to, colours, colours);
                workers.advance(to - from);
            };
        });
    }
}
