package dev.treesolve.tree;

/**
 * Builds a packed tree from its nodes in the order of its text: a node opens, its children follow, and it closes. The
 * builder keeps a few bits a node, however deep the tree, and picks the encoding at the end.
 *
 * <pre>{@code
 * Tree tree = Trees.builder()
 *         .open()
 *         .open().label("left").leaf(3).leaf(12).close()
 *         .leaf(2).label("right")
 *         .close()
 *         .build();
 * }</pre>
 *
 * <p>{@link #label} and {@link #mover} describe the <em>current node</em>: the one that the last {@code open},
 * {@code leaf} or {@code close} concerned. They may therefore come before or after a node's children. A call that makes
 * no sense where it comes throws {@link IllegalStateException}.
 *
 * <p>Threading: for one thread, and for one tree.
 */
public interface TreeBuilder {

    /** Starts an inner node. */
    TreeBuilder open();

    /** Ends the innermost open node, which must have a child. */
    TreeBuilder close();

    /** Adds a leaf that is won, drawn or lost. If any other leaf has a score, this one scores 1, 0 or -1. */
    TreeBuilder leaf(Outcome outcome);

    /** Adds a leaf with a score for the first player. */
    TreeBuilder leaf(long score);

    /** Adds a leaf with a score for the first player. */
    TreeBuilder leaf(Value score);

    /** Says who moves at the current node. By default it is the opponent of its parent's mover, or at the root FIRST. */
    TreeBuilder mover(Player mover);

    /** Names the current node, or the move that leads to it. */
    TreeBuilder label(String label);

    /** Returns the tree. Every node must be closed. */
    Tree build();
}
