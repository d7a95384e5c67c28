package dev.treesolve.tree;

/** One reading of a text that may have two. Unless one is chosen, such a text is refused. */
public enum Form {
    /** Each node is listed with its children's ids, which may be numbers: {@code {"0": [1, 2], "1": 14, "2": 9}}. */
    ADJACENCY,

    /**
     * A lone list or object after a label, key or mover holds that node's children, and is not a move of its own: {@code
     * ('A', [3, 5])}, {@code {"game": [3, 5]}}, {@code max([3, 5])}.
     */
    WRAPPED,

    /**
     * The notation's rules alone count, whatever else the text looks like: each key is a move, each label a mere name and each
     * number a leaf. A text that is not in the notation at all may still be an adjacency list.
     */
    PLAIN
}
