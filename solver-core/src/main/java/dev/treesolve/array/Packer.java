package dev.treesolve.array;

import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.KernelRace;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.util.Arrays;
import java.util.List;

/**
 * Stores a tree that is computed as it is read. One of unknown shape takes two walks: a census fixes where each piece
 * lies in each level, and then the pieces are packed side by side and copied into place.
 */
public final class Packer {
    /** An estimate is trusted only when it says that a tree is many times too large. */
    private static final double ESTIMATE_MARGIN = 4;

    private final Tree tree;
    private final Workers workers;
    private final Census census;
    private final Coding coding;
    private final LevelOrderColumns columns;

    private Packer(Tree tree, Workers workers, Census census, Space space) {
        this.tree = tree;
        this.workers = workers;
        this.census = census;
        this.coding = census.coding();
        this.columns = new LevelOrderColumns(census.total, coding, space);
    }

    /** Returns the tree, packed on the heap. A tree that is already packed is returned as it is. */
    public static Tree store(Tree tree, Workers workers) {
        if (tree instanceof StoredUniformTree) {
            return tree;
        }
        return tree instanceof Complete complete
                ? storeUniform(complete.asUniform(), workers)
                : levelOrder(tree, workers, Space.HEAP);
    }

    /** Returns the tree in level order. */
    public static LevelOrderTree levelOrder(Tree given, Workers workers, Space space) {
        if (given instanceof LevelOrderTree stored) {
            return stored;
        }
        Tree tree = CheckedTree.of(given);
        double expectedNodes = SizeEstimate.nodes(tree, workers);
        // Three bits a node is the least that this encoding takes.
        space.require(expectedNodes * 3 / 8 / ESTIMATE_MARGIN, "storing even a part of this tree");
        Census census = new Census(tree, workers, expectedNodes);
        TreeInfo info = census.info();
        space.require((double) info.storedBytes(), "storing this tree");
        workers.begin("storing", (double) info.nodes());
        Packer packer = new Packer(tree, workers, census, space);
        packer.packTopLevels();
        packer.packPieces();
        return packer.columns.toTree(tree.scale());
    }

    private static Tree storeUniform(UniformTree tree, Workers workers) {
        Space.HEAP.require((double) tree.info().storedBytes(), "storing this tree");
        HeapWords[] planes = new HeapWords[tree.coding().planes()];
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = HeapWords.unallocated(tree.leafWords());
        }
        long pages = Words.pageCount(tree.leafWords());
        workers.begin("storing", (double) pages);
        workers.forEach(pages, () -> {
            KernelRace race = tree.newRace("storing");
            return page -> {
                for (int plane = 0; plane < planes.length; plane++) {
                    // A generator fills the scratch space that it is given.
                    tree.leafPage(plane, page, planes[plane].writablePage(page), race.next());
                }
                workers.advance(1);
            };
        });
        return new StoredUniformTree(tree.shape(), tree.scale(), tree.coding(), planes);
    }

    private void packTopLevels() {
        for (int depth = 0; depth < census.topLevels.depth(); depth++) {
            long childrenSoFar = 0;
            for (long node : census.topLevels.level(depth)) {
                int children = tree.childCount(node);
                add(columns, depth, node, children);
                childrenSoFar += children;
                columns.endSiblings(depth + 1, childrenSoFar);
            }
        }
    }

    private void packPieces() {
        List<long[]> places = Arrays.stream(census.pieces)
                .map(counts -> columns.reserve(counts, census.topLevels.depth()))
                .toList();
        workers.forEach(places.size(), () -> piece -> packPiece((int) piece, places.get((int) piece)));
    }

    private void packPiece(int piece, long[] places) {
        LevelOrderColumns part = new LevelOrderColumns(census.pieces[piece], coding, Space.HEAP);
        census.topLevels.walkPiece(piece, workers, walk -> {
            add(part, walk.depth(), walk.node(), walk.childCount());
            if (walk.depth() > 0 && walk.isLastSibling()) {
                part.endSiblings(walk.depth(), 0);
            }
        });
        // Neighbouring pieces share words.
        synchronized (columns) {
            columns.insert(part, places);
        }
    }

    private void add(LevelOrderColumns target, int depth, long node, int children) {
        if (children > 0) {
            target.addInner(depth, tree.mover(node), tree.label(node));
        } else {
            workers.checkRunning();
            target.addLeaf(depth, tree.rank(node), tree.label(node));
        }
    }
}
