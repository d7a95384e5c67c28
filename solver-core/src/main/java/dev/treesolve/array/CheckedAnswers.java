package dev.treesolve.array;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/** The part of a {@link CheckedTree} that is copied for each class of tree. */
final class CheckedAnswers extends CheckedTree {
    private final Tree tree;
    private final Scale scale;

    CheckedAnswers(Tree tree) {
        this.tree = tree;
        this.scale = tree.scale();
        if (scale == null) {
            throw new InvalidInputException("the tree breaks its contract: scale is null");
        }
    }

    @Override
    public int childCount(long node) {
        int count = tree.childCount(node);
        if (count < 0) {
            throw new Breach(node, "childCount is " + count);
        }
        return count;
    }

    @Override
    public long child(long node, int move) {
        long child = tree.child(node, move);
        if (child == node) {
            throw new Breach(node, "the node is its own child, so the tree never ends");
        }
        return child;
    }

    @Override
    public Player mover(long node) {
        Player mover = tree.mover(node);
        if (mover == null) {
            throw new Breach(node, "mover is null");
        }
        return mover;
    }

    @Override
    public long rank(long leaf) {
        long rank = tree.rank(leaf);
        if (!isOnScale(scale, rank)) {
            throw new Breach(leaf, offScale(scale, rank));
        }
        return rank;
    }

    @Override
    public Scale scale() {
        return scale;
    }

    @Override
    public Tree whole() {
        return tree;
    }
}
