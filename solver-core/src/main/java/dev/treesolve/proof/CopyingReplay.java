package dev.treesolve.proof;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;

/** Plays a strategy, and copies the part of the tree that it reaches. */
final class CopyingReplay extends Replay {
    final TreeBuilder copy = new PackingBuilder();

    CopyingReplay(Tree tree, ProofFile.Strategy strategy) {
        super(tree, strategy);
    }

    @Override
    boolean enter(long node) {
        copy.open();
        return true;
    }

    @Override
    void leave(long node) {
        copy.close().mover(tree.mover(node));
        label(node);
    }

    @Override
    void checkLeaf(long leaf) throws WrongProofException {
        super.checkLeaf(leaf);
        if (tree.scale().kind() == Scale.Kind.SCORE) {
            copy.leaf(tree.scale().value(tree.rank(leaf)));
        } else {
            copy.leaf(tree.scale().outcome(tree.rank(leaf)));
        }
        label(leaf);
    }

    /** The copy lacks the other moves of the strategy's player, so a move without a label is named by its number. */
    private void label(long node) {
        String label = tree.label(node);
        if (label != null) {
            copy.label(label);
        } else if (depth > 0 && isOurs(nodes[depth - 1])) {
            copy.label("move " + (path[depth - 1] + 1));
        }
    }
}
