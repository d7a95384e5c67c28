package dev.treesolve.solver;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.function.LongConsumer;

/** A tree that calls a hook before each leaf is read. */
record WatchedTree(Tree tree, LongConsumer beforeLeaf) implements Tree {
    @Override
    public long rank(long leaf) {
        beforeLeaf.accept(leaf);
        return tree.rank(leaf);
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
    public long child(long node, int move) {
        return tree.child(node, move);
    }

    @Override
    public Player mover(long node) {
        return tree.mover(node);
    }

    @Override
    public Scale scale() {
        return tree.scale();
    }
}
