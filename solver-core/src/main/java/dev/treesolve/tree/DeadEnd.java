package dev.treesolve.tree;

/** What becomes of the player who is to move at a graph's node that has no children and no value. */
public enum DeadEnd {
    /** The normal rule: whoever cannot move loses. */
    LOSES,

    /** The misere rule: whoever cannot move wins. */
    WINS
}
