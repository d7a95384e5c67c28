package dev.treesolve.source;

import dev.treesolve.packed.Workers;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Reports a plain walk's progress, and stops it when the job is stopped, without the walker knowing.
 *
 * <p>Threading: for one thread.
 */
final class ReportingTree implements Tree {
    private static final int NODES_PER_REPORT = 4096;

    private final Tree tree;
    private final Workers workers;
    private int unreported;

    ReportingTree(Tree tree, Workers workers) {
        this.tree = tree;
        this.workers = workers;
    }

    @Override
    public long child(long node, int move) {
        if (++unreported == NODES_PER_REPORT) {
            workers.advance(unreported);
            unreported = 0;
        }
        return tree.child(node, move);
    }

    @Override
    public long root() {
        return tree.root();
    }

    @Override
    public int childCount(long node) {
        return tree.childCount(node);
    }

    @Override
    public Player mover(long node) {
        return tree.mover(node);
    }

    @Override
    public long rank(long leaf) {
        return tree.rank(leaf);
    }

    @Override
    public Scale scale() {
        return tree.scale();
    }

    @Override
    public @Nullable String label(long node) {
        return tree.label(node);
    }
}
