package dev.treesolve.solver;

import dev.treesolve.array.ForwardingTree;
import dev.treesolve.tree.Tree;
import java.util.function.LongConsumer;

/** A tree that calls a hook before each leaf is read. */
record WatchedTree(@Override Tree whole, LongConsumer beforeLeaf) implements ForwardingTree {
    @Override
    public long rank(long leaf) {
        beforeLeaf.accept(leaf);
        return whole.rank(leaf);
    }
}
