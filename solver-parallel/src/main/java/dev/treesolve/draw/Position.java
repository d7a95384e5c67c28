package dev.treesolve.draw;

import dev.treesolve.general.GeneralTree;
import dev.treesolve.solver.Colouring;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a tree, with its twin in the tree's colouring if there is one. The two need not share handles. */
record Position(Tree tree, long handle, Colouring.@Nullable Node coloured) {

    int childCount() {
        return tree.childCount(handle);
    }

    Position child(int move) {
        return new Position(tree, tree.child(handle, move), coloured == null ? null : coloured.child(move));
    }

    /** Returns the moves' probabilities if chance moves, and otherwise none. */
    List<Value> probabilities() {
        if (tree instanceof GeneralTree general) {
            return general.at(handle).probabilities();
        }
        return tree instanceof GameTree<?, ?> game && childCount() > 0 ? game.probabilities(handle) : List.of();
    }

    boolean isChance() {
        return !probabilities().isEmpty();
    }

    Player mover() {
        return tree.mover(handle);
    }
}
