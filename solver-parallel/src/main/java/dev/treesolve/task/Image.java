package dev.treesolve.task;

import dev.treesolve.tree.Scale;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;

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

        /** Adds the open node that this stands for to its parent. */
        private OpenNode addTo(OpenNode parent, OpenTree open) {
            List<OpenNode> elders = parent.children;
            int elderPosition = elders.isEmpty() ? -1 : elders.get(elders.size() - 1).position;
            require(elderPosition < position && position < parent.next);
            OpenNode child = open.addChild(parent, position);
            require(child.low <= low && high <= child.high);
            if (isScout) {
                require(low + 1 == high);
                child.scoutFor(parent.maximises() ? high : low);
            }
            restore(child, open);
            require(children > 0 || !open.shortCircuit.isDecided(child));
            return child;
        }

        private void restore(OpenNode node, OpenTree open) {
            Scale scale = open.space.scale();
            require(scale.lowest() <= low && low <= high && high <= scale.highest());
            if (isExpanded()) {
                if (!node.isExpanded()) {
                    open.space.expand(node);
                }
                require(node.isExpanded()
                        && next <= node.count
                        && Set.copyOf(front).size() == front.size());
                require(front.stream().allMatch(move -> move < node.count));
                node.bringForward(front);
                node.next = next;
                node.bestMove = node.moveAt(0);
            }
            node.low = low;
            node.high = high;
            node.best = node.assured();
            open.outdate(node);
        }
    }

    /** Returns a pass that has not begun, and that will try some moves before the others. */
    public static Image unstarted(long low, long high, Integer... front) {
        return new Image(low, high, List.of(new Node(0, low, high, false, List.of(front), 0, 0)), -1, 0, 0, 0);
    }

    /** Makes open nodes of this image again, with an existing one for its top. A damaged file may hold any image. */
    void layOut(OpenTree open, OpenNode top) {
        nodes.get(0).restore(top, open);
        require(nodes.get(0).isExpanded() && bestMove < top.count);
        top.bestMove = bestMove < 0 ? top.bestMove : bestMove;
        // Each node is here once for each child that it awaits.
        Deque<OpenNode> parents = new ArrayDeque<>(Collections.nCopies(nodes.get(0).children, top));
        for (Node node : nodes.subList(1, nodes.size())) {
            OpenNode child = node.addTo(parents.removeLast(), open);
            parents.addAll(Collections.nCopies(node.children, child));
        }
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException("its open nodes are not those of this search");
        }
    }
}
