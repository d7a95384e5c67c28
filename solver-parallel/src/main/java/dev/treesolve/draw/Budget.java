package dev.treesolve.draw;

import dev.treesolve.array.Walk;
import dev.treesolve.tree.Tree;

/**
 * How much of a tree a picture shows.
 *
 * @param wholeNodes a tree with no more nodes than this is drawn whole
 * @param nodes the most nodes and gaps drawn of any other tree
 * @param depth the deepest level drawn of it
 * @param moves the most moves drawn at one of its nodes
 * @param counted how far the nodes of a cut subtree are counted
 */
record Budget(int wholeNodes, int nodes, int depth, int moves, int counted) {
    /** For a picture that is seen all at once. */
    static final Budget STILL = new Budget(300, 80, 12, 10, 100_000);

    /** For a page that unfolds. */
    static final Budget PAGE = new Budget(4000, 1000, 40, 30, 1000);

    /** A page steps through no more of a search than this. */
    static final int STEPS = 20_000;

    /** Browsers flatten a page that nests much deeper than twice this. */
    private static final int WHOLE_DEPTH = 100;

    /** Counting a game's nodes means playing them. */
    private static final int COUNTED_IN_A_GAME = 100;

    /** Returns a budget that has room for all of a small tree, and otherwise this one. */
    Budget suiting(Tree tree) {
        long seen = 1;
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            seen += walk.childCount();
            if (seen > wholeNodes || walk.depth() > WHOLE_DEPTH) {
                return tree instanceof GameTree ? new Budget(wholeNodes, nodes, depth, moves, COUNTED_IN_A_GAME) : this;
            }
        }
        return new Budget(wholeNodes, wholeNodes, WHOLE_DEPTH, wholeNodes, counted);
    }
}
