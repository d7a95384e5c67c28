package dev.treesolve.task;

import java.io.Serializable;
import java.util.List;

/**
 * What is left of a pass, as plain data: a checkpoint saves it, and a cluster ships it. A node is addressed by the
 * moves that lead to it, so another process can go on from here. Assignments that were being searched start again.
 *
 * @param low with {@code high}, the window of the pass
 * @param nodes the open nodes in pre-order, so that nothing need recurse to copy them, however deep they go
 * @param bestMove the root's best move so far, or -1 for the first that is tried
 * @param first with {@code draw} and {@code second}, the colours of the finished nodes, if the search counts them
 */
public record Image(long low, long high, List<Node> nodes, int bestMove, long first, long draw, long second)
        implements Serializable {
    /**
     * An open node.
     *
     * @param position the node's place in its parent's order of moves
     * @param isScout whether its window is only a test, as in {@link OpenNode#isScout}
     * @param front the moves that it tries first, before the rest of the order that its search space gives
     * @param next how many of its moves were started, or -1 if it was not expanded
     * @param children how many of those are unfinished
     */
    public record Node(int position, long low, long high, boolean isScout, List<Integer> front, int next, int children)
            implements Serializable {
        static Node of(OpenNode node) {
            int next = node.isExpanded() ? node.next : -1;
            return new Node(node.position, node.low, node.high, node.isScout, node.front(), next, node.children.size());
        }

        public boolean isExpanded() {
            return next >= 0;
        }

        /** Returns whether some move was searched to the end. */
        public boolean hasFinishedMoves() {
            return next > children;
        }
    }

    /** Returns a pass that has not begun, and that will try some moves before the others. */
    public static Image unstarted(long low, long high, Integer... front) {
        return new Image(low, high, List.of(new Node(0, low, high, false, List.of(front), 0, 0)), -1, 0, 0, 0);
    }

    /** Returns the node at an index of a list in pre-order, and all below it. */
    static List<Node> subtree(List<Node> nodes, int index) {
        int end = index;
        for (int awaited = 1; awaited > 0; end++) {
            awaited += nodes.get(end).children - 1;
        }
        return List.copyOf(nodes.subList(index, end));
    }
}
