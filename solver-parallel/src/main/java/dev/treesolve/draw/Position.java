package dev.treesolve.draw;

import dev.treesolve.solver.Colouring;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/** A node of a tree, with its twin in the tree's colouring if there is one. The two need not share handles. */
record Position(Tree tree, long handle, Colouring.@Nullable Node coloured) {

    int childCount() {
        return tree.childCount(handle);
    }

    Position child(int move) {
        return new Position(tree, tree.child(handle, move), coloured == null ? null : coloured.child(move));
    }

    Player mover() {
        return tree.mover(handle);
    }
}
