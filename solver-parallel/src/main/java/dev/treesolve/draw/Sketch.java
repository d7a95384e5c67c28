package dev.treesolve.draw;

import dev.treesolve.array.Walk;
import dev.treesolve.draw.Branch.Gap;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Step;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The part of a tree that a budget has room for, with its values: the best line first, and then whole levels from the
 * root down.
 *
 * <p>Threading: for one thread at a time.
 */
final class Sketch {
    record StepAt(Step step, Branch branch) {}

    final Tree tree;
    final Node root;
    final Budget budget;

    /** The first steps that the picture's search, if any, takes at these branches. */
    final List<StepAt> steps = new ArrayList<>();

    private final Valuer valuer;
    private final List<Branch> branches = new ArrayList<>();

    /** @param time the limit for finding values */
    Sketch(Solver solver, Tree tree, Budget most, Duration time) {
        this.valuer = new Valuer(solver, tree, time);
        this.tree = tree;
        this.budget = most.suiting(tree);
        this.root = nodeAt(tree.root(), 0, 0);
        branches.add(root);
        openBestLine();
        openLevels();
        valuer.judge(nodes());
        nodes().forEach(Sketch::extendBestLine);
        nodes().stream().filter(Sketch::isClosed).forEach(this::countBelow);
    }

    /** Returns all that is drawn, with parents before their children. */
    List<Branch> branches() {
        return Collections.unmodifiableList(branches);
    }

    /** Returns the same without the gaps. */
    List<Node> nodes() {
        return branches.stream()
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .toList();
    }

    boolean isWhole() {
        return branches.stream().allMatch(branch -> branch instanceof Node node && node.nodesCut == 0);
    }

    int unsolvedNodes() {
        return (int) nodes().stream().filter(node -> node.verdict == null).count();
    }

    /**
     * Opens the nodes on the best line. Where time is too short to prove a move best, the line goes on by first moves,
     * unmarked. That leads down to nodes that can be solved, where whole levels at the top would all stay unknown.
     */
    private void openBestLine() {
        Node node = root;
        boolean isProven = true;
        while (node.depth < budget.depth() && !node.isLeaf() && !node.isChance()) {
            int best = isProven ? valuer.firstBestMove(node.handle) : -1;
            isProven = best >= 0;
            int move = Math.max(0, best);
            List<Branch> children = childrenOf(node, move);
            if (branches.size() + children.size() > budget.nodes()) {
                return;
            }
            attach(node, children);
            node.onBestLine |= isProven;
            for (Branch child : children) {
                if (child instanceof Node next && child.firstMove == move) {
                    next.onBestLine = isProven;
                    node = next;
                }
            }
        }
    }

    /** Marks more of a best line that stopped for lack of time, if values that were found later show how it goes on. */
    private static void extendBestLine(Node node) {
        boolean goesOn = node.children.stream().anyMatch(child -> child.onBestLine);
        if (goesOn || node.verdict == null || node.isChance() || (node.depth > 0 && !node.onBestLine)) {
            return;
        }
        for (Branch child : node.children) {
            if (!(child instanceof Node next) || next.verdict == null) {
                return;
            }
            if (next.verdict.equals(node.verdict)) {
                node.onBestLine = true;
                next.onBestLine = true;
                return;
            }
        }
    }

    /** Opens whole levels while they fit. One that was opened in part would make the tree look lopsided. */
    private void openLevels() {
        for (int depth = 0; depth < budget.depth(); depth++) {
            int level = depth;
            List<Node> closed = nodes().stream()
                    .filter(node -> node.depth == level && isClosed(node))
                    .toList();
            long needed = closed.stream()
                    .mapToLong(node -> Math.min(tree.childCount(node.handle), budget.moves() + 1))
                    .sum();
            if (branches.size() + needed > budget.nodes()) {
                return;
            }
            closed.forEach(node -> attach(node, childrenOf(node, 0)));
        }
    }

    /** Returns a node's first moves, one more that must be among them, and gaps for the rest. */
    private List<Branch> childrenOf(Node parent, int requiredMove) {
        int count = tree.childCount(parent.handle);
        int[] shown = IntStream.range(0, Math.min(count, budget.moves())).toArray();
        shown[shown.length - 1] = Math.max(shown[shown.length - 1], requiredMove);

        List<Branch> children = new ArrayList<>();
        int depth = parent.depth + 1;
        List<Value> probabilities = probabilities(parent.handle);
        int next = 0;
        for (int move : shown) {
            Node child = nodeAt(valuer.child(parent.handle, move), depth, move);
            child.probability = probabilities.isEmpty() ? null : probabilities.get(move);
            if (move > next) {
                children.add(new Gap(depth, next, move - next));
                child.followsGap = true;
            }
            children.add(child);
            next = move + 1;
        }
        if (next < count) {
            children.add(new Gap(depth, next, count - next));
        }
        return children;
    }

    private Node nodeAt(long handle, int depth, int move) {
        Shape shape = tree.childCount(handle) == 0
                ? Shape.HEXAGON
                : !probabilities(handle).isEmpty()
                        ? Shape.DIAMOND
                        : tree.mover(handle) == Player.FIRST ? Shape.BOX : Shape.ROUND;
        return new Node(tree, handle, shape, depth, move);
    }

    /** Returns the probabilities of an inner node's moves, or none if a player moves. */
    private List<Value> probabilities(long handle) {
        if (tree instanceof GeneralTree general) {
            return general.at(handle).probabilities();
        }
        return tree instanceof GameTree<?, ?> game ? game.probabilities(handle) : List.of();
    }

    private void countBelow(Node node) {
        Walk walk = new Walk(tree, node.handle);
        for (walk.next(); node.nodesCut < budget.counted() && walk.next(); ) {
            node.nodesCut++;
        }
    }

    private void attach(Node parent, List<Branch> children) {
        parent.children.addAll(children);
        branches.addAll(children);
    }

    private static boolean isClosed(Node node) {
        return node.children.isEmpty() && !node.isLeaf();
    }
}
