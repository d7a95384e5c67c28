package dev.treesolve.benchmark;

import dev.treesolve.Trees;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;

/** An ordinary tree of objects, coloured by plain recursion on one thread: the best of five. */
public final class ObjectTreeYardstick {
    private static final long MAX_NODES = 1 << 25;

    private static final class Node {
        Node[] children;
        int value;
    }

    private ObjectTreeYardstick() {}

    /** Takes a spec that ends in {@code depth=}, and uses the greatest depth that has at most 2^25 nodes. */
    public static void main(String[] args) {
        Tree tree = Trees.generate(args[0] + 0);
        long nodes = 1;
        try (Solver solver = Solver.builder().build()) {
            for (int depth = 1; ; depth++) {
                Tree deeper = Trees.generate(args[0] + depth);
                long count = solver.storage(Options.DEFAULTS).measure(deeper).nodes();
                if (count > MAX_NODES) {
                    break;
                }
                tree = deeper;
                nodes = count;
            }
        }
        Node root = build(tree, tree.root());
        long best = Long.MAX_VALUE;
        for (int run = 0; run < 5; run++) {
            long start = System.nanoTime();
            colour(root, true);
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println(
                "{\"value\":" + root.value + ",\"nodesPerSecond\":" + 1e9 * (double) nodes / (double) best + "}");
    }

    private static Node build(Tree tree, long handle) {
        Node node = new Node();
        if (tree.childCount(handle) == 0) {
            node.value = (int) tree.rank(handle);
            return node;
        }
        node.children = new Node[tree.childCount(handle)];
        for (int move = 0; move < node.children.length; move++) {
            node.children[move] = build(tree, tree.child(handle, move));
        }
        return node;
    }

    private static int colour(Node node, boolean maximises) {
        if (node.children != null) {
            int best = maximises ? Integer.MIN_VALUE : Integer.MAX_VALUE;
            for (Node child : node.children) {
                int value = colour(child, !maximises);
                best = maximises ? Math.max(best, value) : Math.min(best, value);
            }
            node.value = best;
        }
        return node.value;
    }
}
