package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.tree.Tree;
import java.util.Objects;
import java.util.stream.IntStream;

/** An inner node as it was written. Its {@code number} is the one that {@link Styles} knows it by. */
record WrittenNode(Tree tree, Styles styles, long handle, long number) {
    Style style() {
        return styles.get(number);
    }

    Place place() {
        return styles.place(number);
    }

    int moves() {
        return tree.childCount(handle);
    }

    long child(int move) {
        return tree.child(handle, move);
    }

    /** Returns the label of a child, or "". */
    String key(int move) {
        return Objects.requireNonNullElse(tree.label(child(move)), "");
    }

    boolean isLeaf(int move) {
        return tree.childCount(child(move)) == 0;
    }

    IntStream leaves() {
        return IntStream.range(0, moves()).filter(this::isLeaf);
    }

    /** Returns the moves to leaves that have no label. */
    IntStream bareLeaves() {
        return leaves().filter(move -> tree.label(child(move)) == null);
    }

    IntStream subtrees() {
        return IntStream.range(0, moves()).filter(move -> !isLeaf(move));
    }

    /** Returns the first child that is no leaf, which there must be. */
    WrittenNode firstSubtree() {
        return new WrittenNode(tree, styles, child(subtrees().findFirst().orElseThrow()), number + 1);
    }

    /** Returns whether the first move of a subtree has no label, as in a list. */
    boolean hasUnnamedMove(int subtree) {
        return tree.label(tree.child(child(subtree), 0)) == null;
    }

    boolean hasLoneSubtree() {
        return moves() == 1 && !isLeaf(0);
    }
}
