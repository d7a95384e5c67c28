package dev.treesolve.array;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/**
 * A small tree of integers in one plain array, which takes no time to pack. A leaf has a word for its score, and an inner
 * node a run of words for its children's handles. A handle is:
 *
 * <pre>
 * | 32 bits: the node's first word | 31 bits: its children | 1 bit: the second player moves |
 * </pre>
 *
 * <p>Threading: immutable.
 */
public final class ArrayTree implements Tree {
    private final long[] words;
    private final long root;
    private final int nodes;

    public ArrayTree(long[] words, long root, int nodes) {
        this.words = words;
        this.root = root;
        this.nodes = nodes;
    }

    public static long handle(int firstWord, int children, boolean secondMoves) {
        return (long) firstWord << 32 | (long) children << 1 | (secondMoves ? 1 : 0);
    }

    int nodes() {
        return nodes;
    }

    @Override
    public long root() {
        return root;
    }

    @Override
    public int childCount(long node) {
        return (int) node >>> 1;
    }

    @Override
    public long child(long node, int move) {
        return words[(int) (node >>> 32) + move];
    }

    @Override
    public Player mover(long node) {
        return (node & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        return words[(int) (leaf >>> 32)];
    }

    @Override
    public Scale scale() {
        return Scale.INTEGERS;
    }
}
