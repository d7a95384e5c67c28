package dev.treesolve.io;

import dev.treesolve.array.ForwardingTree;
import dev.treesolve.array.Workers;
import dev.treesolve.tree.Tree;

/**
 * Reports a plain walk's progress, and stops it when the job is stopped, without the walker knowing.
 *
 * <p>Threading: for one thread.
 */
final class ReportingTree implements ForwardingTree {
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
        workers.checkRunning();
        if (++unreported == NODES_PER_REPORT) {
            workers.advance(unreported);
            unreported = 0;
        }
        return tree.child(node, move);
    }

    @Override
    public long rank(long leaf) {
        workers.checkRunning();
        return tree.rank(leaf);
    }

    @Override
    public Tree whole() {
        return tree;
    }
}
