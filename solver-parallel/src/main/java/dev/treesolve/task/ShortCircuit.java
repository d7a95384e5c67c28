package dev.treesolve.task;

import dev.treesolve.tree.Scale;
import java.util.Objects;

/**
 * How a result cancels the siblings that it makes needless.
 *
 * <p>Each open node has a <em>window</em>: the values that can still matter to the root. An OR stops at its first true
 * child, and that is the simplest case of a window closing. In general:
 *
 * <ol>
 *   <li>{@link #finish} gives a node's result to its parent, which may narrow the parent's window.
 *   <li>{@link #narrowChildren} pushes the new window down to the running siblings, and to all below them. Each node whose
 *       window changes gets the flag {@link OpenNode#needsAttention}, which its {@link Worker} sees before its next step.
 *   <li>A node whose window has closed is removed. Its worker has nowhere left to report to, so cancelled work cannot be
 *       mistaken for a result. It drops what it was doing, and claims other work.
 * </ol>
 *
 * <p>Threading: guarded by the {@link Frontier}.
 */
final class ShortCircuit {
    private final OpenNode root;
    private final Scale scale;
    private final Bands bands;
    private final boolean prunes;

    /** If so, of two equally good moves at the root the earlier is named, whichever finishes first. */
    private final boolean namesFirstBest;

    /** How many assignments were cancelled while a worker held them. */
    long cancelled;

    ShortCircuit(OpenNode root, Scale scale, Bands bands, boolean prunes, boolean namesFirstBest) {
        this.root = root;
        this.scale = scale;
        this.bands = bands;
        this.prunes = prunes;
        this.namesFirstBest = namesFirstBest;
    }

    /** Gives a node's result to its parent, and cancels what that makes needless. Returns the parent. */
    OpenNode finish(OpenNode node, long rank) {
        OpenNode parent = Objects.requireNonNull(node.parent);
        if (remove(node, rank)) {
            narrowChildren(parent);
        }
        return parent;
    }

    /** Pushes a node's window down to all that is open below it, and removes the nodes that this decides. */
    void narrowChildren(OpenNode top) {
        // The open tree may be too deep for recursion, so this walks down by the children, and up by the parents.
        OpenNode node = top;
        int index = 0;
        while (node != top || index < top.children.size()) {
            if (index < node.children.size()) {
                OpenNode child = node.children.get(index++);
                if (fitWindow(node, child)) {
                    child.needsAttention = true;
                    bands.outdate(child);
                    node = child;
                    index = 0;
                }
            } else {
                index = leave(node);
                node = Objects.requireNonNull(node.parent);
            }
        }
    }

    /** Removes a narrowed node if it is now decided. Returns the index of the sibling that must be narrowed next. */
    private int leave(OpenNode node) {
        int index = Objects.requireNonNull(node.parent).children.indexOf(node);
        if (!isDecided(node)) {
            return index + 1;
        }
        cancelled += node.isExpanded() || !node.claimed ? 0 : 1;
        // Its result may narrow the window further, and its elder siblings must then hear of that too.
        return remove(node, node.best) ? 0 : index;
    }

    /** Returns whether nothing is left to learn about a node: its window has closed, or all of its moves are finished. */
    boolean isDecided(OpenNode node) {
        return node.isExpanded()
                ? node.children.isEmpty() && !node.hasMovesLeft(prunes)
                : prunes && node.low >= node.high;
    }

    /** Shrinks a child's window into its parent's, and returns whether it changed. */
    private boolean fitWindow(OpenNode parent, OpenNode child) {
        if (!prunes) {
            return false;
        }
        // One rank of slack lets an earlier move tell a true tie from a bound.
        long slack = winsTies(parent, child) ? 1 : 0;
        return parent.maximises()
                ? child.narrow(parent.low - slack, parent.high)
                : child.narrow(parent.low, parent.high + slack);
    }

    /** Takes a finished child out of its parent, and returns whether that changed its siblings' windows. */
    private boolean remove(OpenNode child, long rank) {
        OpenNode parent = Objects.requireNonNull(child.parent);
        int index = detach(child);
        parent.work += child.work;
        boolean improved = improve(parent, child, rank);
        if (child.isInconclusive(rank)) {
            searchAgain(parent, child.position, index, improved);
        }
        return improved;
    }

    /** Gives a parent a child's result. Only at a root that names its first best move does a tie count. */
    private boolean improve(OpenNode parent, OpenNode child, long rank) {
        if (parent != root || !namesFirstBest) {
            return parent.improve(rank, child.move);
        }
        long result = OpenNode.clamp(rank, child.low, child.high);
        if (winsTies(parent, child) && result == parent.assured()) {
            parent.bestMove = child.move;
            return true;
        }
        return parent.improve(OpenNode.clamp(result, parent.low, parent.high), child.move);
    }

    /** Returns whether a child of the root comes before the best move so far, and so need only equal it. */
    private boolean winsTies(OpenNode parent, OpenNode child) {
        return parent == root && namesFirstBest && child.move < root.bestMove;
    }

    /** A <em>scout</em> asks only whether its move beats the best so far. If it may, the move is searched in its place. */
    private void searchAgain(OpenNode parent, int position, int index, boolean improved) {
        OpenNode again = newChild(parent, position);
        if (again.low < again.high) {
            adopt(parent, index, again);
        }
        // Without an improvement, the scout was only overtaken by a narrower window, and is sent again.
        if (!improved) {
            again.becomeScout();
        }
    }

    /** Cancels a node and all below it, whatever their windows. Returns the steps that they had taken. */
    long cancelAll(OpenNode top) {
        long work = 0;
        for (OpenNode node : top.subtree()) {
            node.removed = true;
            node.needsAttention = true;
            bands.dequeue(node);
            work += node.work + (node.isExpanded() ? 1 : 0);
        }
        return work;
    }

    /** Returns a node for the move at some place in a parent's order, with the window that the parent has now. */
    OpenNode newChild(OpenNode parent, int position) {
        OpenNode child = new OpenNode(parent, position, parent.moveAt(position));
        child.low = scale.lowest();
        child.high = scale.highest();
        fitWindow(parent, child);
        return child;
    }

    /** Puts a new node at an index among its parent's children, where its offer will be weighed. */
    void adopt(OpenNode parent, int index, OpenNode child) {
        parent.children.add(index, child);
        bands.outdate(child);
        bands.outdate(parent);
    }

    /** Takes a node out of the open tree, and returns the index that it had among its siblings. */
    int detach(OpenNode child) {
        OpenNode parent = Objects.requireNonNull(child.parent);
        int index = parent.children.indexOf(child);
        child.removed = true;
        parent.children.remove(index);
        bands.dequeue(child);
        bands.outdate(parent);
        return index;
    }
}
