package dev.treesolve.generate;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/** A uniform tree with one move at every turn. A handle is a depth. */
record Chain(int depth, long leafRank, Scale scale) implements Tree {

    @Override
    public long root() {
        return 0;
    }

    @Override
    public int childCount(long node) {
        return node == depth ? 0 : 1;
    }

    @Override
    public long child(long node, int move) {
        return node + 1;
    }

    @Override
    public Player mover(long node) {
        return node % 2 == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        return leafRank;
    }
}
