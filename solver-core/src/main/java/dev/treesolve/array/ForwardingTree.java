package dev.treesolve.array;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/** A view that is another tree in all that it does not override. */
public interface ForwardingTree extends Tree {
    Tree whole();

    @Override
    default long root() {
        return whole().root();
    }

    @Override
    default int childCount(long node) {
        return whole().childCount(node);
    }

    @Override
    default long child(long node, int move) {
        return whole().child(node, move);
    }

    @Override
    default Player mover(long node) {
        return whole().mover(node);
    }

    @Override
    default long rank(long leaf) {
        return whole().rank(leaf);
    }

    @Override
    default Scale scale() {
        return whole().scale();
    }

    @Override
    default @Nullable String label(long node) {
        return whole().label(node);
    }
}
