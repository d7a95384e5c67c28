package dev.treesolve.io.text.notation;

/** How an inner node was written. */
enum Style {
    /** {@code [1, 2]} */
    LIST,
    /** {@code (1, 2)} */
    TUPLE,
    /** {@code ['A', 1, 2]}, or a node of an adjacency list. */
    LABELLED,
    /** {@code max[1, 2]} */
    MOVER,
    /** {@code max(1, 2)} */
    CALL,
    /** <code>{"left": 1, "right": 2}</code>, at the root or in a list. */
    MAP,
    /** The same, under another map's key. */
    INNER_MAP,
    /** <code>{"children": [1, 2]}</code> */
    NODE,
    /** <code>{"op": "max", "children": [1, 2]}</code> */
    NODE_WITH_MOVER,
    /** {@code chance[1, 2]} */
    CHANCE,
    /** {@code chance(1, 2)} */
    CHANCE_CALL,
    /** <code>{"op": "chance", "children": [1, 2]}</code> */
    CHANCE_NODE;

    boolean isChance() {
        return this == CHANCE || this == CHANCE_CALL || this == CHANCE_NODE;
    }

    boolean isCall() {
        return this == CALL || this == CHANCE_CALL;
    }

    boolean isList() {
        return this == LIST || this == TUPLE;
    }

    boolean isMap() {
        return this == MAP || this == INNER_MAP;
    }

    boolean isNode() {
        return this == NODE || this == NODE_WITH_MOVER || this == CHANCE_NODE;
    }

    boolean namesMover() {
        return this == MOVER || this == CALL || this == NODE_WITH_MOVER || isChance();
    }
}
