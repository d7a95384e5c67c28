package dev.treesolve.draw;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;

/** A node of a tree. */
record Position(Tree tree, long handle) {

    int childCount() {
        return tree.childCount(handle);
    }

    Position child(int move) {
        return new Position(tree, tree.child(handle, move));
    }

    Player mover() {
        return tree.mover(handle);
    }
}
