package dev.treesolve.draw;

import dev.treesolve.array.ForwardingTree;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.tree.Tree;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Notes which branches of a sketch a depth-first search enters. It keeps the tree's handles, on which the random order
 * of moves depends. Equal subtrees may share a handle, but no node shares one with its ancestor, so a handle is looked
 * up only on the path that the search has taken.
 *
 * <p>Threading: for a search on one thread.
 */
final class TracingTree implements ForwardingTree {
    private final Tree tree;
    private final Set<Branch> entered = new HashSet<>();

    // The drawn part of the search's path, indexed by depth.
    private final Node[] path = new Node[Budget.WHOLE_DEPTH + 1];
    private final long[] handles = new long[path.length];
    private int depth;

    TracingTree(Node root) {
        this.tree = root.position.tree();
        entered.add(root);
        path[0] = root;
        handles[0] = root.position.handle();
    }

    boolean hasEntered(Branch branch) {
        return entered.contains(branch);
    }

    /** Returns whether the search may yet try more of a branch's moves. */
    boolean isInside(Branch branch) {
        return Arrays.asList(path).subList(0, depth + 1).contains(branch);
    }

    @Override
    public long child(long node, int move) {
        for (int level = depth; level >= 0; level--) {
            if (handles[level] == node) {
                depth = level;
                enter(move);
                break;
            }
        }
        return tree.child(node, move);
    }

    private void enter(int move) {
        for (Branch branch : path[depth].children) {
            if (move < branch.firstMove + branch.moves) {
                entered.add(branch);
                if (branch instanceof Node node) {
                    depth++;
                    path[depth] = node;
                    handles[depth] = node.position.handle();
                }
                return;
            }
        }
    }

    @Override
    public Tree whole() {
        return tree;
    }
}
