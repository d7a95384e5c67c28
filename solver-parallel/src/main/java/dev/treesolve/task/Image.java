package dev.treesolve.task;

import java.io.Serializable;
import java.util.List;

/**
 * What is left of a pass, as plain data: a checkpoint saves it, and a cluster ships it. A node is addressed by the
 * moves that lead to it, so another process can go on from here. Assignments that were being searched start again.
 *
 * @param low with {@code high}, the window of the pass
 * @param bestMove the root's best move so far, or -1 for the first that is tried
 * @param first with {@code draw} and {@code second}, the colours of the finished nodes, if the search counts them
 */
public record Image(long low, long high, Node root, int bestMove, long first, long draw, long second)
        implements Serializable {
    /**
     * An open node, and those below it.
     *
     * @param position the node's place in its parent's order of moves
     * @param isScout whether its window is only a test, as in {@link OpenNode#isScout}
     * @param front the moves that it tries first, before the rest of the order that its search space gives
     * @param next how many of its moves were started, or -1 if it was not expanded
     */
    public record Node(
            int position, long low, long high, boolean isScout, List<Integer> front, int next, List<Node> children)
            implements Serializable {
        static Node of(OpenNode node) {
            return new Node(
                    node.position,
                    node.low,
                    node.high,
                    node.isScout,
                    node.front(),
                    node.isExpanded() ? node.next : -1,
                    node.children.stream().map(Node::of).toList());
        }

        /** Returns whether some move was searched to the end. */
        public boolean hasFinishedMoves() {
            return next > children.size();
        }
    }

    /** Returns a pass that has not begun, and that will try some moves before the others. */
    public static Image unstarted(long low, long high, Integer... front) {
        return new Image(low, high, new Node(0, low, high, false, List.of(front), 0, List.of()), -1, 0, 0, 0);
    }
}
